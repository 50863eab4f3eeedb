"""Calibration: moving a network's value until its own searches' scores are true. docs/training.md has the reasons."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from sette.errors import SetteError
from sette.training.embedding import Floats
from sette.training.fitting import BATCH_SIZE, POLICY_SAMPLES, distil
from sette.training.network import Network
from sette.training.optimiser import Schedule
from sette.training.samples import BIAS_GROUPS_PER_VARIANT, Batch, Dataset

LEARNING_RATE = 0.0002
NEWTON_STEPS = 3
# The ridge penalties of the factor and the offset. They count turns, since sampling a turn again tells nothing new.
RIDGE_TURNS = (200.0, 60.0)


class Errors(NamedTuple):
    """For each sample, from the mover's side."""

    groups: NDArray[np.uint32]
    values: Floats  # the network's
    errors: Floats  # the result, less the λ-return of the searches' scores


def calibrate(path: Path, games: Dataset, others: Sequence[Path], samples: int) -> tuple[Network, float]:
    """`games` were played by the network in `path`, and the `others` only add positions to the transfer set.

    Returns the new network, and the mean size of the correction.
    """
    network = Network.load(path)
    if not games.shape.belief_inputs:
        raise SetteError("the games have no secrets, so their searches have no bias to correct")
    if network.features != games.features:
        raise SetteError(f"the network has the features '{network.features}'; fit it first, to get '{games.features}'")
    transfer_set = Dataset.open(games.binary, [*games.files, *others])  # `games` first, to keep their groups' numbers
    steps = max(1, samples // BATCH_SIZE)
    found = _errors(replace(games, imputed_by=path), path, max(1, steps // 3))
    corrections = group_corrections(found, len(transfer_set.variants), len(found.groups) / sum(games.turns))
    size = np.abs(corrected(found.values, corrections[found.groups]) - found.values).mean()
    batches = _corrected_batches(replace(transfer_set, imputed_by=path), path, steps, corrections)
    return distil(network, batches, Schedule(steps, LEARNING_RATE, averaged=False)), float(size)


def group_corrections(found: Errors, variants: int, samples_per_turn: float) -> Floats:
    """A group with no games gets its variant's correction, and a variant with none gets none: their errors differ."""
    by_variant = found._replace(groups=found.groups // BIAS_GROUPS_PER_VARIANT)
    common = platt_scaling(by_variant, np.zeros((variants, 2), np.float32), samples_per_turn)
    return platt_scaling(found, np.repeat(common, BIAS_GROUPS_PER_VARIANT, axis=0), samples_per_turn)


def platt_scaling(found: Errors, prior: Floats, samples_per_turn: float) -> Floats:
    """For each group, what to add to the factor and the offset of the value's logit, by logistic regression.

    A group with few turns stays near its row of `prior`.
    """
    terms = np.column_stack([_logit(found.values), np.ones_like(found.values)])
    ridge, corrections = samples_per_turn * np.diag(RIDGE_TURNS), prior.copy()
    for _ in range(NEWTON_STEPS):
        values = corrected(found.values, corrections[found.groups])
        gradients, hessians = (prior - corrections) @ ridge, np.tile(ridge, (len(prior), 1, 1))
        np.add.at(gradients, found.groups, terms * (found.values + found.errors - values)[:, None])
        np.add.at(hessians, found.groups, np.einsum("n,ni,nj->nij", values * (1 - values), terms, terms))
        corrections += np.linalg.solve(hessians, gradients[..., None])[..., 0]
    return corrections


def corrected(values: Floats, corrections: Floats) -> Floats:
    logits = _logit(values) * (1 + corrections[:, 0]) + corrections[:, 1]
    return np.asarray(1 / (1 + np.exp(-logits)), np.float32)


def _logit(values: Floats) -> Floats:
    values = np.clip(values, 1e-6, 1 - 1e-6)
    return np.asarray(np.log(values / (1 - values)), np.float32)


def _errors(games: Dataset, path: Path, steps: int) -> Errors:
    played, predicted = (games.batches(steps, BATCH_SIZE, 0, predicted_by=by) for by in (None, path))
    parts = [
        (game.fields["bias_group"], own.fields["value"][:, 0], (game.fields["result"] - game.fields["value"])[:, 0])
        for game, own in zip(played, predicted, strict=True)
    ]
    return Errors(*map(np.concatenate, zip(*parts, strict=True)))


def _corrected_batches(games: Dataset, path: Path, steps: int, corrections: Floats) -> Iterator[Batch]:
    """The network's own answers, with the corrections in their values. The results would teach it their luck too."""
    for batch in games.batches(steps, BATCH_SIZE, 1, POLICY_SAMPLES, predicted_by=path):
        value = batch.fields["value"]
        value[:, 0] = corrected(value[:, 0], corrections[batch.fields["bias_group"]])
        value[:, 1] = 1 - value[:, 0]
        yield batch
