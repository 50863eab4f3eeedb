"""Fitting a network to training games."""

from dataclasses import dataclass, replace
from typing import Any

import jax
import numpy as np
import optax
from jax import Array
from tqdm import tqdm

from sette.errors import SetteError
from sette.training.model import Heads, Tensors, losses
from sette.training.network import Network
from sette.training.samples import Games

BATCH_SIZE = 1024
VALUE_WEIGHT = 4  # the value decides most games, and its gradients are the smallest
GUESS_HASTE = 8  # a guess is the sum of only two weights, which have far to go
OPTIMISER = optax.adamw(1.0, b2=0.99, weight_decay=0.01)


@dataclass(frozen=True)
class Lesson:
    samples: int
    learning_rate: float = 0.002  # at its peak; it then falls to 0
    guesses_only: bool = False
    seed: int = 0


def fit(network: Network, games: Games, lesson: Lesson) -> tuple[Network, dict[str, float]]:
    """Returns the new network, and its losses over the last tenth of the steps."""
    if (network.features, network.shape) != (games.features, games.shape):
        raise SetteError(f"the network has the features '{network.features}', and the games '{games.features}'")
    steps = max(1, lesson.samples // BATCH_SIZE)
    paces = {name: 0 if lesson.guesses_only else 1 for name in network.weights} | {"guesses": GUESS_HASTE}
    weights = jax.device_put(network.weights)
    state = OPTIMISER.init(weights)
    history = []
    batches = games.batches(steps, BATCH_SIZE, lesson.seed)
    for step, batch in enumerate(tqdm(batches, "fitting", steps, leave=False, disable=None)):
        rate = lesson.learning_rate * min((step + 1) / min(30, steps), 1 - step / steps)
        weights, state, loss = _step(weights, state, batch, {name: rate * pace for name, pace in paces.items()})
        history.append(loss)
    recent = np.mean(history[-(steps // 10 + 1) :], axis=0)
    if not np.isfinite(recent).all():
        raise SetteError("the fitting diverged; try a lower learning rate")
    known = network.trained_on if lesson.guesses_only else games.variants
    fitted = replace(network, trained_on=known, weights=jax.device_get(weights))
    return fitted, {name: round(float(loss), 5) for name, loss in zip(Heads._fields, recent, strict=True)}


@jax.jit
def _step(weights: Tensors, state: Any, batch: Tensors, rates: dict[str, float]) -> tuple[Tensors, Any, Heads]:
    def total(trial: Tensors) -> tuple[Array, Heads]:
        parts = losses(trial, batch)
        return VALUE_WEIGHT * parts.value + parts.policy + parts.guess, parts

    gradients, parts = jax.grad(total, has_aux=True)(weights)
    updates, state = OPTIMISER.update(gradients, state, weights)
    return {name: weights[name] + rates[name] * updates[name] for name in weights}, state, parts


def describe_losses(named: dict[str, float]) -> str:
    return ", ".join(f"{name} {loss:.4f}" for name, loss in named.items() if loss)
