"""The loop of self-play, fitting and a gating match."""

import math
import tempfile
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from sette.binary import Argument, Binary
from sette.cluster.connection import Cluster
from sette.cluster.match import play_match
from sette.cluster.selfplay import Selfplay, play_games
from sette.errors import SetteError
from sette.files import locked, replace_file
from sette.training.fitting import Lesson, describe_losses, fit
from sette.training.network import Network
from sette.training.plot import plot_strength
from sette.training.run import Generation, Run
from sette.training.samples import Games

FIRST_VARIANT_SHARES = 3
MATERIAL_NODES = 4  # times a network's, which costs about the same


@dataclass(frozen=True)
class Plan:
    folder: Path
    variants: Sequence[str]
    variant_path: Path | None
    start: Path | None
    minutes: float
    generations: int | None
    games: int | None  # these two are the game's usual ones if not given
    nodes: int | None
    gate_games: int
    hidden: int
    options: Sequence[str]  # NAME=VALUE, for self-play


def train(cluster: Cluster, binary: Binary, plan: Plan) -> Path | None:
    """Runs until the time or the generations are up, and returns the file of the best network."""
    deadline = time.monotonic() + 60 * plan.minutes
    trial = _trial_games(binary, plan)
    start = Network.load(plan.start) if plan.start else None
    cluster.connect()
    plan.folder.mkdir(parents=True, exist_ok=True)
    with locked(plan.folder):
        run = Run.open(plan.folder.absolute(), trial.variants)
        if start and not run.latest():
            start.save(run.start_file)
        _publish(run)
        games, nodes = plan.games or trial.regimen.games, plan.nodes or trial.regimen.nodes
        step = _Step(cluster, binary, plan, run, games, nodes, rivals=trial.players - 1)
        while len(run.generations) < (plan.generations or math.inf):
            run.add(step.take())
            _publish(run)
            print(_describe(run), flush=True)
            if time.monotonic() + run.generations[-1].seconds > deadline:
                break
    return run.best_file if run.best_file.exists() else None


def _variant_flags(plan: Plan, name: str) -> list[Argument]:
    path: list[Argument] = ["--variant-path", plan.variant_path.absolute()] if plan.variant_path else []
    return ["--variant", name, *path]


def _trial_games(binary: Binary, plan: Plan) -> Games:
    """Has the engine check all that it will be asked for, before anything is written, and define the variants."""
    options = [*plan.options, *([f"EvalFile={plan.start}"] if plan.start else [])]
    with tempfile.TemporaryDirectory() as folder:
        files = [Path(folder, str(i)) for i in range(len(plan.variants))]
        for name, file in zip(plan.variants, files, strict=True):
            flags = [*_variant_flags(plan, name), *(["--option", *options] if options else [])]
            binary.run(["selfplay", "--out", file, "--games", 1, "--nodes", 1, *flags])
        trial = Games.open(binary, files)
    if len(trial.variants) < len(files):
        raise SetteError("--variant names one variant twice")
    return trial


def _publish(run: Run) -> None:
    if (champion := run.champion()) and champion != run.start_file:
        replace_file(run.best_file, champion.read_bytes())
    plot_strength(run)


def _describe(run: Run) -> str:
    last = run.generations[-1]
    return (
        f"Generation {len(run.generations) - 1}: {last.games} games in {last.seconds:.0f} s; "
        f"losses {describe_losses(last.losses)}; "
        f"scored {last.score:.1f}%, {'accepted' if last.accepted else 'rejected'}; Elo {last.elo:+.0f}"
    )


@dataclass(frozen=True)
class _Step:
    """One generation. Its self-play resumes where it was cut off, and the rest starts again."""

    cluster: Cluster
    binary: Binary
    plan: Plan
    run: Run
    games: int
    nodes: int
    rivals: int  # the other seats of the first variant

    def take(self) -> Generation:
        began = time.monotonic()
        number = len(self.run.generations)
        self._play(number)
        losses = self._fit(number)
        score, margin = self._gate(self.run.network_file(number))
        gain = self._elo(score)
        elo = round(self.run.champion_elo() + gain, 1)
        elo_margin = round((self._elo(score + margin) - self._elo(score - margin)) / 2, 1)
        seconds = round(time.monotonic() - began, 1)
        return Generation(self.games, seconds, losses, score, elo, elo_margin, accepted=gain >= 0)

    def _champion(self) -> tuple[str, int]:
        """Its option, and its nodes."""
        if champion := self.run.champion():
            return f"EvalFile={champion}", self.nodes
        return "Evaluator=material", min(MATERIAL_NODES * self.nodes, 60_000)

    def _play(self, number: int) -> None:
        option, nodes = self._champion()
        shares = [FIRST_VARIANT_SHARES] + [1] * (len(self.plan.variants) - 1)
        for name, file, share in zip(self.plan.variants, self.run.games_files(number), shares, strict=True):
            games = math.ceil(self.games * share / sum(shares))
            selfplay = Selfplay(file, games, nodes, name, self.plan.variant_path, options=[option, *self.plan.options])
            play_games(self.cluster, self.binary, selfplay, f"playing {name}")

    def _fit(self, number: int) -> dict[str, float]:
        """Goes on from the latest network, accepted or not, with the newer half of the games."""
        window = [file for older in range((number + 1) // 2, number) for file in self.run.games_files(older)]
        fresh = self.run.games_files(number)
        games = Games.open(self.binary, [file for file in window if file.exists()] + fresh)
        latest = self.run.latest()
        network = (
            Network.load(latest) if latest else Network.untrained(games.features, games.shape, self.plan.hidden, 0)
        )
        age = number + (30 if self.run.start_file.exists() else 0)  # a network that knows more must move less
        samples = games.regimen.samples_a_turn * sum(games.turns[-len(fresh) :])
        network, losses = fit(network, games, Lesson(samples, 0.003 / math.sqrt(1 + age / 3), seed=number))
        network.save(self.run.network_file(number))
        return losses

    def _gate(self, candidate: Path) -> tuple[float, float]:
        """Its share of the wins with the best network in each other seat, and the margin of that, in percent."""
        option, nodes = self._champion()
        seats = 1 + self.rivals
        games = seats * math.ceil(self.plan.gate_games / seats)
        command: list[Argument] = ["--games", games, "--each", "option.Hash=8"]
        command += ["--engine", f"cmd={self.binary.path}", "name=new", f"option.EvalFile={candidate}"]
        command += [f"nodes={self.nodes}"]
        command += ["--engine", f"cmd={self.binary.path}", f"option.{option}", f"nodes={nodes}"] * self.rivals
        command += _variant_flags(self.plan, self.plan.variants[0])
        new = play_match(self.cluster, self.binary, command, "gating").figures["shares"][0]
        return new["share"], new["share_margin"] or 0

    def _elo(self, percent: float) -> float:
        share = min(max(percent / 100, 0.001), 0.999)
        return 400 * math.log10(self.rivals * share / (1 - share))
