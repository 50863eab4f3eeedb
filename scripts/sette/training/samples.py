"""The samples that `sette samples` makes of training games."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from sette.binary import Argument, Binary
from sette.training.network import Shape, Variant

# The layout of the C++ struct Sample, in training_data.hpp.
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


class TrainingDefaults(NamedTuple):
    """The settings of a generation that suit a game. `sette samples` prints them as `regimen`."""

    nodes: int
    games: int
    samples_per_turn: int  # samples to train on for each new turn; they are drawn from the whole replay window


@dataclass(frozen=True)
class Dataset:
    """Some files of training games, which the engine has checked."""

    binary: Binary
    files: Sequence[Path]
    features: str
    shape: Shape
    variants: list[Variant]
    turns: list[int]  # in each file
    players: int  # in the first file
    defaults: TrainingDefaults

    @staticmethod
    def open(binary: Binary, files: Sequence[Path]) -> "Dataset":
        files = [file.absolute() for file in files]
        info = binary.json(["samples", *files])
        if info["sample_bytes"] != SAMPLE.itemsize:
            raise binary.version_error()
        shape = Shape(*(info[name] for name in Shape._fields))
        variants = [Variant(file["variant"], file["definition"]) for file in info["files"]]
        distinct = [variant for i, variant in enumerate(variants) if variant not in variants[:i]]
        turns = [file["turns"] for file in info["files"]]
        players = info["files"][0]["players"]
        defaults = TrainingDefaults(*(info["regimen"][key] for key in ("nodes", "games", "samples_a_turn")))
        return Dataset(binary, files, info["features"], shape, distinct, turns, players, defaults)

    @property
    def default_samples(self) -> int:
        return self.defaults.samples_per_turn * sum(self.turns)

    def batches(self, count: int, size: int, seed: int, predicted_by: Path | None = None) -> Iterator[Batch]:
        """With `predicted_by`, the targets are replaced by that network's outputs, as the engine computes them."""
        command: list[Argument] = ["samples", *self.files, "--count", count * size, "--seed", seed]
        command += ["--judge", predicted_by] if predicted_by else []
        for chunk in self.binary.stream(command, size * SAMPLE.itemsize):
            samples = np.frombuffer(chunk, SAMPLE)
            yield {name: np.ascontiguousarray(samples[name]) for name in SAMPLE.names or ()}
