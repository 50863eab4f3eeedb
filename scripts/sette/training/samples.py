"""The samples that `sette samples` makes of training games."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from sette.binary import Argument, Binary
from sette.training.embedding import Bags
from sette.training.network import Shape, Variant

# The layout of the C++ struct Sample, in training_data.hpp.
SAMPLE = np.dtype(
    [
        ("planes", np.uint64, 24),
        ("value", np.float32, 4),
        ("result", np.float32, 4),
        ("draw", np.float32),
        ("bias_group", np.uint32),
        ("moves", np.uint16, (48, 6)),
        ("visits", np.uint16, 48),
        ("move_count", np.uint16),
        ("guess", np.uint16, (3, 2)),
        ("guess_ways", np.uint16, 3),
        ("guess_answer", np.uint16),
        ("unused", np.uint16),
    ],
    align=True,
)

# That of BeliefSample, in belief_sample.hpp.
BELIEF_SAMPLE = np.dtype(
    [
        ("items", np.uint64, (16, 7)),
        ("hidden", np.uint8, (16, 7, 4)),
        ("shown_ways", np.uint8, 3),
        ("shown_answer", np.uint8),
        ("shown_rows", np.uint16, (3, 2)),
        ("shown_item", np.uint16),
        ("shown_fact", np.uint16),
        ("item_count", np.uint16),
        ("built_at_random", np.uint16),
    ],
    align=True,
)

BIAS_GROUPS_PER_VARIANT = 96
POLICY_FIELDS = ("visits", "move_count")


class Batch(NamedTuple):
    bags: dict[str, Bags]  # the rows of the `inputs`, and of any `moves`
    fields: dict[str, NDArray[Any]]  # the rest of the samples


class TrainingDefaults(NamedTuple):
    """The settings of a generation that suit a game. `sette samples` prints them as `regimen`."""

    nodes: int
    games: int
    samples_per_turn: int  # samples to train on for each new turn; they are drawn from the whole replay window
    short_searches: int  # in percent


@dataclass(frozen=True)
class Dataset:
    """Some files of training games, which the engine has checked."""

    binary: Binary
    files: Sequence[Path]
    features: str  # the game's newest
    all_features: list[str]
    shape: Shape
    variants: list[Variant]
    turns: list[int]  # in each file
    players: int  # in the first file
    defaults: TrainingDefaults
    older_files: Sequence[Path] = ()  # these give samples too, and are checked only as they are read
    imputed_by: Path | None = None  # the network whose belief imputes secrets in the value's samples
    bootstrapped_by: Path | None = None  # the network whose values make their targets, in a game with no secrets

    @staticmethod
    def open(binary: Binary, files: Sequence[Path]) -> "Dataset":
        files = [file.absolute() for file in files]
        info = binary.json(["samples", *files, "--features", "newest"])
        if info["sample_bytes"] != SAMPLE.itemsize or "belief_inputs" not in info:
            raise binary.version_error()
        shape = Shape(*(info[name] for name in Shape._fields))
        variants = [Variant(file["variant"], file["definition"]) for file in info["files"]]
        distinct = [variant for i, variant in enumerate(variants) if variant not in variants[:i]]
        turns = [file["turns"] for file in info["files"]]
        players = info["files"][0]["players"]
        defaults = TrainingDefaults(
            *(info["regimen"][key] for key in ("nodes", "games", "samples_a_turn", "short_searches"))
        )
        return Dataset(binary, files, info["features"], info["all_features"], shape, distinct, turns, players, defaults)

    @property
    def default_samples(self) -> int:
        return self.defaults.samples_per_turn * sum(self.turns)

    def batches(
        self, count: int, size: int, seed: int, policy_samples: int | None = None, predicted_by: Path | None = None
    ) -> Iterator[Batch]:
        """With `policy_samples`, only that many have their moves. They come first, and are mostly the long searches.

        With `predicted_by`, the targets are replaced by that network's outputs, as the engine computes them.
        """
        command = [*self._command(count * size, seed, predicted_by), "--features", self.features]
        command += ["--impute", self.imputed_by] if self.imputed_by else []
        command += ["--bootstrap", self.bootstrapped_by] if self.bootstrapped_by else []
        rng = np.random.default_rng(seed)
        for chunk in self.binary.stream(command, size * SAMPLE.itemsize):
            samples = np.frombuffer(chunk, SAMPLE)
            if policy_samples:
                order = np.argsort(samples["visits"].sum(axis=1) * -rng.random(size))
                samples = samples.view(f"V{SAMPLE.itemsize}").take(order).view(SAMPLE)  # whole records copy faster
            yield _batch(samples, samples[:policy_samples])

    def belief_batches(self, count: int, size: int, seed: int, predicted_by: Path | None = None) -> Iterator[Batch]:
        command = [*self._command(count * size, seed, predicted_by), "--beliefs"]
        for chunk in self.binary.stream(command, size * BELIEF_SAMPLE.itemsize):
            yield _belief_batch(np.frombuffer(chunk, BELIEF_SAMPLE))

    def _command(self, samples: int, seed: int, predicted_by: Path | None) -> list[Argument]:
        judge: list[Argument] = ["--judge", predicted_by] if predicted_by else []
        return ["samples", *self.older_files, *self.files, "--count", samples, "--seed", seed, *judge]


def _batch(samples: NDArray[Any], with_moves: NDArray[Any]) -> Batch:
    _, moves, rows = with_moves["moves"].shape
    counts = (np.arange(moves) < with_moves["move_count"][:, None]) * np.uint16(rows)
    bags = {
        "inputs": Bags.of_set_bits(np.ascontiguousarray(samples["planes"])),
        "moves": Bags(np.ascontiguousarray(with_moves["moves"]).reshape(-1, rows), counts.ravel()),
    }
    names = set(SAMPLE.names or ()) - {"planes", "moves"}
    return Batch(bags, {name: (with_moves if name in POLICY_FIELDS else samples)[name].copy() for name in names})


def _belief_batch(samples: NDArray[Any]) -> Batch:
    items = samples["item_count"].max()
    planes, hidden = samples["items"][:, :items], samples["hidden"][:, :items]
    fields = {name: samples[name].copy() for name in set(BELIEF_SAMPLE.names or ()) - {"items", "hidden"}}
    fields |= {"ways": hidden[..., :-1].copy(), "answers": hidden[..., -1].copy()}
    return Batch({"inputs": Bags.of_set_bits(planes.reshape(-1, planes.shape[2]).copy())}, fields)
