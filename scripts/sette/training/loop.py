"""The loop of self-play, fitting and a gating match."""

import math
import random
import tempfile
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from sette.binary import Argument, Binary
from sette.cluster.connection import Cluster
from sette.cluster.match import play_match
from sette.cluster.selfplay import SelfplayConfig, play_games
from sette.errors import SetteError
from sette.files import lock_folder, write_atomically
from sette.training.fitting import FitConfig, describe_losses, fit
from sette.training.network import Network
from sette.training.plot import plot_strength
from sette.training.run import Generation, Run
from sette.training.samples import Dataset

FIRST_VARIANT_WEIGHT = 3  # it gets this many games for each one of another variant
MATERIAL_NODES_FACTOR = 4  # the material evaluator searches this many nodes in the time of a network's one


@dataclass(frozen=True)
class TrainingConfig:
    folder: Path
    variants: Sequence[str]
    variant_path: Path | None
    start: Path | None
    minutes: float
    generations: int | None
    games: int | None  # for this and the next, None means the game's TrainingDefaults
    nodes: int | None
    gate_games: int
    hidden: int
    options: Sequence[str]  # NAME=VALUE, for self-play
    seed: int | None  # of the games; the initial weights and the order of the samples are always seeded


def train(cluster: Cluster, binary: Binary, config: TrainingConfig) -> Path | None:
    """Runs until the time or the generations are up, and returns the file of the best network."""
    deadline = time.monotonic() + 60 * config.minutes
    probe = _probe(binary, config)
    start = Network.load(config.start) if config.start else None
    cluster.connect()
    with lock_folder(config.folder):
        run = Run.open(config.folder.absolute(), probe.variants)
        if start and not run.latest():
            start.save(run.start_file)
        _write_outputs(run)
        games, nodes = config.games or probe.defaults.games, config.nodes or probe.defaults.nodes
        trainer = _Trainer(cluster, binary, config, run, games, nodes, opponents=probe.players - 1)
        while len(run.generations) < (config.generations or math.inf):
            run.add(trainer.run_generation())
            _write_outputs(run)
            print(_describe(run), flush=True)
            if time.monotonic() + run.generations[-1].seconds > deadline:
                break
    return run.best_file if run.best_file.exists() else None


def _variant_flags(config: TrainingConfig, name: str) -> list[Argument]:
    path: list[Argument] = ["--variant-path", config.variant_path.absolute()] if config.variant_path else []
    return ["--variant", name, *path]


def _probe(binary: Binary, config: TrainingConfig) -> Dataset:
    """Plays one game of each variant, to check the settings before anything is written and to get the definitions."""
    options = [*config.options, *([f"EvalFile={config.start}"] if config.start else [])]
    with tempfile.TemporaryDirectory() as folder:
        files = [Path(folder, str(i)) for i in range(len(config.variants))]
        for name, file in zip(config.variants, files, strict=True):
            flags = [*_variant_flags(config, name), *(["--option", *options] if options else [])]
            binary.run(["selfplay", "--out", file, "--games", 1, "--nodes", 1, *flags])
        probe = Dataset.open(binary, files)
    if len(probe.variants) < len(files):
        raise SetteError("--variant names one variant twice")
    return probe


def _write_outputs(run: Run) -> None:
    if (best := run.best_network()) and best != run.start_file:
        write_atomically(run.best_file, best.read_bytes())
    plot_strength(run)


def _describe(run: Run) -> str:
    last = run.generations[-1]
    return (
        f"Generation {len(run.generations) - 1}: {last.games} games in {last.seconds:.0f} s; "
        f"losses {describe_losses(last.losses)}; "
        f"scored {last.score:.1f}%, {'accepted' if last.accepted else 'rejected'}; Elo {last.elo:+.0f}"
    )


@dataclass(frozen=True)
class _Trainer:
    """Runs generations. After an interruption, self-play resumes, and the fit and the gating match start again."""

    cluster: Cluster
    binary: Binary
    config: TrainingConfig
    run: Run
    games: int
    nodes: int
    opponents: int  # the other seats of the first variant

    def run_generation(self) -> Generation:
        start = time.monotonic()
        number = len(self.run.generations)
        self._selfplay(number)
        losses = self._fit(number)
        score, margin = self._gate(number)
        gain = self._elo(score)
        elo = round(self.run.best_elo() + gain, 1)
        elo_margin = round((self._elo(score + margin) - self._elo(score - margin)) / 2, 1)
        seconds = round(time.monotonic() - start, 1)
        return Generation(self.games, seconds, losses, score, elo, elo_margin, accepted=gain >= 0)

    def _seed(self, number: int, purpose: str) -> int | None:
        """Each generation and each use gets its own, so that no games are played twice."""
        if self.config.seed is None:
            return None
        return random.Random(f"{self.config.seed} {number} {purpose}").getrandbits(63)

    def _best_player(self) -> tuple[str, int]:
        """The option that selects the best evaluator so far, and its node limit."""
        if best := self.run.best_network():
            return f"EvalFile={best}", self.nodes
        return "Evaluator=material", min(MATERIAL_NODES_FACTOR * self.nodes, 60_000)

    def _selfplay(self, number: int) -> None:
        option, nodes = self._best_player()
        shares = [FIRST_VARIANT_WEIGHT] + [1] * (len(self.config.variants) - 1)
        for name, file, share in zip(self.config.variants, self.run.games_files(number), shares, strict=True):
            games = math.ceil(self.games * share / sum(shares))
            options, seed = [option, *self.config.options], self._seed(number, f"self-play {name}")
            selfplay = SelfplayConfig(file, games, nodes, name, self.config.variant_path, options=options, seed=seed)
            play_games(self.cluster, self.binary, selfplay, f"playing {name}")

    def _fit(self, number: int) -> dict[str, float]:
        """Trains the latest network further, accepted or not. The replay window is the newer half of the games."""
        window = [file for older in range((number + 1) // 2, number) for file in self.run.games_files(older)]
        fresh = self.run.games_files(number)
        dataset = Dataset.open(self.binary, [file for file in window if file.exists()] + fresh)
        latest = self.run.latest()
        network = (
            Network.load(latest)
            if latest
            else Network.untrained(dataset.features, dataset.shape, self.config.hidden, 0)
        )
        age = number + (30 if self.run.start_file.exists() else 0)  # a trained network needs a lower learning rate
        samples = dataset.defaults.samples_per_turn * sum(dataset.turns[-len(fresh) :])
        network, losses = fit(network, dataset, FitConfig(samples, 0.003 / math.sqrt(1 + age / 3), seed=number))
        network.save(self.run.network_file(number))
        return losses

    def _gate(self, number: int) -> tuple[float, float]:
        """The candidate's score against the best network in every other seat, and its 95% margin, in percent."""
        option, nodes = self._best_player()
        candidate, seats = self.run.network_file(number), 1 + self.opponents
        games = seats * math.ceil(self.config.gate_games / seats)
        command: list[Argument] = ["--games", games, "--each", "option.Hash=8"]
        command += ["--engine", f"cmd={self.binary.path}", "name=new", f"option.EvalFile={candidate}"]
        command += [f"nodes={self.nodes}"]
        command += ["--engine", f"cmd={self.binary.path}", f"option.{option}", f"nodes={nodes}"] * self.opponents
        command += _variant_flags(self.config, self.config.variants[0])
        if (seed := self._seed(number, "gating")) is not None:
            command += ["--seed", seed]
        new = play_match(self.cluster, self.binary, command, "gating").stats["shares"][0]
        return new["share"], new["share_margin"] or 0

    def _elo(self, percent: float) -> float:
        share = min(max(percent / 100, 0.001), 0.999)
        return 400 * math.log10(self.opponents * share / (1 - share))
