"""Training games that are played by a cluster."""

import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from threading import Event

from sette.binary import Argument, Binary
from sette.cluster.batch_size import BatchSizer
from sette.cluster.connection import Cluster
from sette.cluster.job import Batch, Job
from sette.cluster.relay import Relay
from sette.progress import Progress

GAMES_PER_SEEDED_BATCH = 32  # fixed, because sizes that follow the clock would not repeat


@dataclass(frozen=True)
class SelfplayConfig:
    """The flags of `sette selfplay`. None means the default."""

    out: Path
    games: int
    nodes: int | None = None
    variant: str | None = None
    variant_path: Path | None = None
    random_setups: int | None = None
    dealt_games: int | None = None
    random_openings: int | None = None
    short_searches: int | None = None
    series: int | None = None
    options: Sequence[str] = ()  # NAME=VALUE
    options_file: Path | None = None
    seed: int | None = None
    opponent: Path | None = None
    opponent_nodes: int | None = None
    opponent_options: Sequence[str] = ()
    best_moves: bool = False

    def flags(self, path_of: Callable[[Path], str] = str) -> list[Argument]:
        """The flags that decide how a game is played. `path_of` gives the path to use for each file."""
        values = {
            "nodes": self.nodes,
            "variant": self.variant,
            "variant-path": self.variant_path and path_of(self.variant_path),
            "random-setups": self.random_setups,
            "dealt-games": self.dealt_games,
            "random-openings": self.random_openings,
            "short-searches": self.short_searches,
            "series": self.series,
            "options": self.options_file and path_of(self.options_file),
            "opponent": self.opponent and path_of(self.opponent),
            "opponent-nodes": self.opponent_nodes,
        }
        flags: list[Argument] = [f"--{name}={value}" for name, value in values.items() if value is not None]
        flags += ["--best-moves"] if self.best_moves else []
        for flag, options in ("--option", self.options), ("--opponent-option", self.opponent_options):
            for option in options:
                name, _, value = option.partition("=")
                is_file = name.lower() in ("evalfile", "variantpath") and value
                flags += [flag, f"{name}={path_of(Path(value))}" if is_file else option]
        return flags


def play_games(cluster: Cluster, binary: Binary, config: SelfplayConfig, title: str, stop: Event | None = None) -> int:
    """Appends to the file until it is full or `stop` is set, and returns how many games it holds."""
    with Relay(binary, ["relay-selfplay", f"--out={config.out}", *config.flags()]) as relay:
        done: int = relay.handshake["games"]
        if done >= config.games:
            return done
        job, sizer = Job(cluster, binary), BatchSizer()
        batches = _batches(cluster, config, config.flags(job.upload), sizer, done)
        with Progress(title, config.games, done) as progress, job.run(batches) as results:
            for result in results:
                sizer.update(result.tag, result.seconds)
                relay.send(result.output)
                done += result.tag
                progress.show(done)
                if stop and stop.is_set():
                    break
        relay.finish()
    return done


def _batches(
    cluster: Cluster, config: SelfplayConfig, flags: list[Argument], sizer: BatchSizer, submitted: int
) -> Iterator[Batch[int]]:
    while remaining := config.games - submitted:
        if config.seed is None:
            games, seeds = sizer.next_size(remaining, cluster.slots()), random.Random()
        else:
            games, seeds = min(remaining, GAMES_PER_SEEDED_BATCH), random.Random(f"{config.seed} {submitted}")
        yield Batch(
            ["relay-games", *flags, "--threads", 1, "--games", games, "--seed", seeds.getrandbits(63)], b"", games
        )
        submitted += games
