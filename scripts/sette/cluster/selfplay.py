"""Training games that are played by a cluster."""

import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from sette.binary import Argument, Binary
from sette.cluster.batch_size import Pace
from sette.cluster.connection import Cluster
from sette.cluster.job import Batch, Job
from sette.cluster.relay import Relay
from sette.progress import Progress

GAMES_A_SEEDED_BATCH = 32  # the pace follows the clock, so a run that must repeat cannot use it


@dataclass(frozen=True)
class Selfplay:
    """The flags of `sette selfplay`. None leaves one to its default."""

    out: Path
    games: int
    nodes: int | None = None
    variant: str | None = None
    variant_path: Path | None = None
    random_setups: int | None = None
    series: int | None = None
    options: Sequence[str] = ()  # NAME=VALUE
    options_file: Path | None = None
    seed: int | None = None

    def flags(self, place: Callable[[Path], str] = str) -> list[Argument]:
        """Those that decide how a game is played, with each file where `place` puts it."""
        values = {
            "nodes": self.nodes,
            "variant": self.variant,
            "variant-path": self.variant_path and place(self.variant_path),
            "random-setups": self.random_setups,
            "series": self.series,
            "options": self.options_file and place(self.options_file),
        }
        flags: list[Argument] = [f"--{name}={value}" for name, value in values.items() if value is not None]
        for option in self.options:
            name, _, value = option.partition("=")
            is_file = name.lower() in ("evalfile", "variantpath") and value
            flags += ["--option", f"{name}={place(Path(value))}" if is_file else option]
        return flags


def play_games(cluster: Cluster, binary: Binary, plan: Selfplay, title: str) -> int:
    """Appends to the file until it is full, and returns how many games it holds."""
    with Relay(binary, ["relay-selfplay", f"--out={plan.out}", *plan.flags()]) as relay:
        done: int = relay.greeting["games"]
        if done >= plan.games:
            return done
        job, pace = Job(cluster, binary), Pace()
        batches = _batches(cluster, plan, plan.flags(job.send), pace, done)
        with Progress(title, plan.games, done) as progress, job.run(batches) as results:
            for result in results:
                pace.learn(result.note, result.seconds)
                relay.send(result.output)
                done += result.note
                progress.show(done)
        relay.finish()
    return done


def _batches(cluster: Cluster, plan: Selfplay, flags: list[Argument], pace: Pace, begun: int) -> Iterator[Batch[int]]:
    while left := plan.games - begun:
        if plan.seed is None:
            games, seeds = pace.next_size(left, cluster.slots()), random.Random()
        else:
            games, seeds = min(left, GAMES_A_SEEDED_BATCH), random.Random(f"{plan.seed} {begun}")
        yield Batch(
            ["relay-games", *flags, "--threads", 1, "--games", games, "--seed", seeds.getrandbits(63)], b"", games
        )
        begun += games
