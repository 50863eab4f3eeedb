"""What a fit of the value and the policy minimises. docs/training.md gives the reasons for the value's two targets."""

from typing import NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
import optax
from jax import Array

from sette.training.model import Logits, Tensors, predict
from sette.training.network import Weights
from sette.training.samples import BIAS_GROUPS_PER_VARIANT

SEARCH_BIAS = SEARCH_SCALE, SEARCH_OFFSET = "search_scale", "search_offset"


class Losses(NamedTuple):
    """Mean cross-entropies."""

    value: Array  # against the λ-return
    result: Array
    draw: Array
    policy: Array

    def total(self) -> Array:
        """The value decides most games, and its gradients are the smallest."""
        return 4 * self.value + 0.6 * self.result + 0.2 * self.draw + self.policy


def no_search_bias(variants: int, seats: int) -> Weights:
    """For each bias group, how the searches' scores differ from the truth: a factor and an offset for the logits.

    They are fitted beside the network, and are no part of it. They take up the bias, which would otherwise come back
    through the next searches and grow, so that in each group the results alone set the value's mean and its spread.
    """
    groups = variants * BIAS_GROUPS_PER_VARIANT
    return {SEARCH_SCALE: np.zeros((groups, 1), np.float32), SEARCH_OFFSET: np.zeros((groups, seats), np.float32)}


def losses(weights: Tensors, sums: Tensors, batch: Tensors) -> Losses:
    """`weights` are a network's, and those of the search's bias."""
    logits = predict(weights, sums, batch)
    group = jax.nn.one_hot(batch["bias_group"], len(weights[SEARCH_SCALE]))
    searched = logits.value * (1 + group @ weights[SEARCH_SCALE]) + group @ weights[SEARCH_OFFSET]
    return _cross_entropies(logits, searched, batch)


def bootstrapped_losses(weights: Tensors, sums: Tensors, batch: Tensors) -> Losses:
    """Targets that no search made have no bias to fit, so the result is only reported: its luck would be noise."""
    logits = predict(weights, sums, batch)
    found = _cross_entropies(logits, logits.value, batch)
    return found._replace(result=jax.lax.stop_gradient(found.result))


def _cross_entropies(logits: Logits, searched: Array, batch: Tensors) -> Losses:
    """`searched` is the value as a search would report it."""
    seats, visits = searched.shape[1], batch["visits"].astype(jnp.float32)
    return Losses(
        optax.softmax_cross_entropy(searched, batch["value"][:, :seats]).mean(),
        optax.softmax_cross_entropy(logits.value, batch["result"][:, :seats]).mean(),
        optax.sigmoid_binary_cross_entropy(logits.draw, batch["draw"]).mean(),
        optax.softmax_cross_entropy(logits.policy, visits / jnp.maximum(visits.sum(axis=1, keepdims=True), 1)).mean(),
    )


def describe_losses(named: dict[str, float]) -> str:
    return ", ".join(f"{name} {loss:.4f}" for name, loss in named.items() if loss)
