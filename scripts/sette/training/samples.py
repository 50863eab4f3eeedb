"""The samples that `sette samples` makes of training games."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from sette.binary import Argument, Binary
from sette.errors import SetteError
from sette.training.network import Shape, Variant

# The layout of Sample in search/network/lesson.hpp.
SAMPLE = np.dtype(
    [
        ("planes", np.uint8, 24 * 8),
        ("value", np.float32, 4),
        ("moves", np.uint16, (48, 4)),
        ("visits", np.uint16, 48),
        ("move_count", np.uint16),
        ("guess", np.uint16, (3, 2)),
        ("guess_ways", np.uint16, 3),
        ("guess_answer", np.uint16),
        ("unused", np.uint16),
    ]
)

Batch = dict[str, NDArray[np.generic]]


class Regimen(NamedTuple):
    """The training that suits a game."""

    nodes: int
    games: int
    samples_a_turn: int  # of each new turn; they are drawn from older ones too


@dataclass(frozen=True)
class Games:
    """Some files of training games, which the engine has checked."""

    binary: Binary
    files: Sequence[Path]
    features: str
    shape: Shape
    variants: list[Variant]
    turns: list[int]  # in each file
    players: int  # in the first file
    regimen: Regimen

    @staticmethod
    def open(binary: Binary, files: Sequence[Path]) -> "Games":
        files = [file.absolute() for file in files]
        facts = binary.json(["samples", *files])
        if facts["sample_bytes"] != SAMPLE.itemsize:
            raise SetteError(f"the engine '{binary.path}' is of another version than this sette-lab")
        shape = Shape(*(facts[name] for name in Shape._fields))
        variants = [Variant(file["variant"], file["definition"]) for file in facts["files"]]
        distinct = [variant for i, variant in enumerate(variants) if variant not in variants[:i]]
        turns = [file["turns"] for file in facts["files"]]
        players, regimen = facts["files"][0]["players"], Regimen(**facts["regimen"])
        return Games(binary, files, facts["features"], shape, distinct, turns, players, regimen)

    @property
    def usual_samples(self) -> int:
        return self.regimen.samples_a_turn * sum(self.turns)

    def batches(self, count: int, size: int, seed: int, judge: Path | None = None) -> Iterator[Batch]:
        """With `judge`, the targets are that network's answers as the engine computes them."""
        command: list[Argument] = ["samples", *self.files, "--count", count * size, "--seed", seed]
        for piece in self.binary.stream(command + (["--judge", judge] if judge else []), size * SAMPLE.itemsize):
            samples = np.frombuffer(piece, SAMPLE)
            yield {name: np.ascontiguousarray(samples[name]) for name in SAMPLE.names or ()}
