"""Fitting a network to training games."""

from dataclasses import dataclass, replace
from typing import Any

import jax
import numpy as np
import optax
from jax import Array

from sette.errors import SetteError
from sette.progress import progress_bar
from sette.training.model import Heads, Tensors, losses
from sette.training.network import Network
from sette.training.samples import Dataset

BATCH_SIZE = 1024
VALUE_WEIGHT = 4  # the value decides most games, and its gradients are the smallest
BELIEF_RATE_SCALE = 8  # the belief head's logit is the sum of only two weights, so they must grow large
OPTIMISER = optax.adamw(1.0, b2=0.99, weight_decay=0.01)


@dataclass(frozen=True)
class FitConfig:
    samples: int
    learning_rate: float = 0.002  # the peak, after a short warm-up; it then decays linearly to 0
    guesses_only: bool = False  # train only the belief head
    seed: int = 0


def fit(network: Network, dataset: Dataset, config: FitConfig) -> tuple[Network, dict[str, float]]:
    """Returns the new network, and its losses over the last tenth of the steps."""
    if (network.features, network.shape) != (dataset.features, dataset.shape):
        raise SetteError(f"the network has the features '{network.features}', and the games '{dataset.features}'")
    steps = max(1, config.samples // BATCH_SIZE)
    rate_scales = {name: 0 if config.guesses_only else 1 for name in network.weights} | {"guesses": BELIEF_RATE_SCALE}
    weights = jax.device_put(network.weights)
    state = OPTIMISER.init(weights)
    history = []
    with progress_bar("fitting", steps) as bar:
        for step, batch in enumerate(dataset.batches(steps, BATCH_SIZE, config.seed)):
            rate = config.learning_rate * min((step + 1) / min(30, steps), 1 - step / steps)
            rates = {name: rate * scale for name, scale in rate_scales.items()}
            weights, state, loss = _step(weights, state, batch, rates)
            history.append(loss)
            bar.update()
    recent = np.mean(history[-(steps // 10 + 1) :], axis=0)
    if not np.isfinite(recent).all():
        raise SetteError("the fitting diverged; try a lower learning rate")
    trained_on = network.trained_on if config.guesses_only else dataset.variants
    fitted = replace(network, trained_on=trained_on, weights=jax.device_get(weights))
    return fitted, {name: round(float(loss), 5) for name, loss in zip(Heads._fields, recent, strict=True)}


@jax.jit
def _step(weights: Tensors, state: Any, batch: Tensors, rates: dict[str, float]) -> tuple[Tensors, Any, Heads]:
    def total(params: Tensors) -> tuple[Array, Heads]:
        parts = losses(params, batch)
        return VALUE_WEIGHT * parts.value + parts.policy + parts.guess, parts

    gradients, parts = jax.grad(total, has_aux=True)(weights)
    updates, state = OPTIMISER.update(gradients, state, weights)
    return {name: weights[name] + rates[name] * updates[name] for name in weights}, state, parts


def describe_losses(named: dict[str, float]) -> str:
    return ", ".join(f"{name} {loss:.4f}" for name, loss in named.items() if loss)
