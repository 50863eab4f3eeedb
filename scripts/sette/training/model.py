"""The network in floating point, as search/network/forward.hpp runs it in integers, and its losses."""

from collections.abc import Mapping
from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
from jax import Array

Tensors = Mapping[str, Any]  # of NumPy's or JAX's
IMPOSSIBLE = -1e4


class Heads(NamedTuple):
    value: Array
    policy: Array
    guess: Array


def predict(weights: Tensors, batch: Tensors) -> Heads:
    """The logarithm of each chance."""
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
    chances = visits / jnp.maximum(visits.sum(axis=1, keepdims=True), 1)
    asked = batch["guess_ways"].any(axis=1)
    answers = jax.nn.one_hot(batch["guess_answer"], guess.shape[1]) * asked[:, None]
    return Heads(
        -(batch["value"][:, : value.shape[1]] * value).sum(axis=1).mean(),
        -(chances * policy).sum(axis=1).mean(),
        -(answers * guess).sum() / jnp.maximum(asked.sum(), 1),
    )


def _layer(weights: Tensors, name: str, inputs: Array) -> Array:
    return jnp.clip(inputs @ weights[name] + weights[name + "_bias"], 0, 1)


def _move_logits(weights: Tensors, batch: Tensors, hidden: Array) -> Array:
    # Scoring every row and picking the scores out is faster on a processor than picking out the rows.
    scores = _layer(weights, "policy_head", hidden) @ weights["policy"].T + weights["policy_bias"]
    moves = batch["moves"].astype(jnp.int32)
    picked = jnp.take_along_axis(scores, moves.reshape(len(moves), -1), axis=1, mode="promise_in_bounds")
    legal = jnp.arange(moves.shape[1]) < batch["move_count"][:, None]
    return jnp.where(legal, picked.reshape(moves.shape).sum(axis=2), IMPOSSIBLE)


def _guess_logits(weights: Tensors, batch: Tensors) -> Array:
    ways = batch["guess_ways"].astype(jnp.float32)
    tilt = jnp.asarray(weights["guesses"])[batch["guess"].astype(jnp.int32)].sum(axis=2)
    return jnp.where(ways > 0, jnp.log(jnp.maximum(ways, 1)) + tilt, IMPOSSIBLE)
