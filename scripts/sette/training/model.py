"""The network in floating point, as search/network/forward.hpp runs it in integers, and its losses."""

from collections.abc import Mapping
from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
from jax import Array

Tensors = Mapping[str, Any]  # of NumPy's or JAX's
MASKED_LOGIT = -1e4


class Heads(NamedTuple):
    value: Array
    policy: Array
    guess: Array  # the belief head, which predicts the opponent's secrets


def predict(weights: Tensors, batch: Tensors) -> Heads:
    """Each head's log-probabilities."""
    packed = batch["planes"][:, : len(weights["first"]) // 8, None]
    inputs = ((packed >> jnp.arange(8, dtype=jnp.uint8)) & 1).reshape(len(packed), -1).astype(jnp.float32)
    hidden = _layer(weights, "first", inputs)
    value = _layer(weights, "value_head", hidden) @ weights["value"].T + weights["value_bias"]
    # A game may have no features for moves or for guesses, and its samples then have none to score.
    policy = _move_logits(weights, batch, hidden) if weights["policy"].size else jnp.zeros(batch["visits"].shape)
    guess = _guess_logits(weights, batch) if weights["guesses"].size else jnp.zeros(batch["guess_ways"].shape)
    return Heads(*(jax.nn.log_softmax(logits) for logits in (value, policy, guess)))


def losses(weights: Tensors, batch: Tensors) -> Heads:
    """The mean cross-entropies."""
    value, policy, guess = predict(weights, batch)
    visits = batch["visits"].astype(jnp.float32)
    policy_target = visits / jnp.maximum(visits.sum(axis=1, keepdims=True), 1)
    has_target = batch["guess_ways"].any(axis=1)
    guess_target = jax.nn.one_hot(batch["guess_answer"], guess.shape[1]) * has_target[:, None]
    return Heads(
        -(batch["value"][:, : value.shape[1]] * value).sum(axis=1).mean(),
        -(policy_target * policy).sum(axis=1).mean(),
        -(guess_target * guess).sum() / jnp.maximum(has_target.sum(), 1),
    )


def _layer(weights: Tensors, name: str, inputs: Array) -> Array:
    return jnp.clip(inputs @ weights[name] + weights[name + "_bias"], 0, 1)


def _move_logits(weights: Tensors, batch: Tensors, hidden: Array) -> Array:
    # On a CPU, one matrix product and a gather of its results is faster than gathering the rows first.
    scores = _layer(weights, "policy_head", hidden) @ weights["policy"].T + weights["policy_bias"]
    moves = batch["moves"].astype(jnp.int32)
    picked = jnp.take_along_axis(scores, moves.reshape(len(moves), -1), axis=1, mode="promise_in_bounds")
    legal = jnp.arange(moves.shape[1]) < batch["move_count"][:, None]
    return jnp.where(legal, picked.reshape(moves.shape).sum(axis=2), MASKED_LOGIT)


def _guess_logits(weights: Tensors, batch: Tensors) -> Array:
    ways = batch["guess_ways"].astype(jnp.float32)
    log_weights = jnp.asarray(weights["guesses"])[batch["guess"].astype(jnp.int32)].sum(axis=2)
    return jnp.where(ways > 0, jnp.log(jnp.maximum(ways, 1)) + log_weights, MASKED_LOGIT)
