"""The belief network in floating point, as search/network/belief_forward.cpp runs it in integers, and its losses."""

from typing import NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
import optax
from jax import Array

from sette.training.embedding import Floats
from sette.training.model import MASKED_LOGIT, Tensors, clipped, dense
from sette.training.network import BELIEF_OUTPUTS, BELIEF_WIDTH
from sette.training.samples import Batch

EMBEDDINGS = ("belief_first",)


class Logits(NamedTuple):
    facts: Array  # by sample, item, fact and option, for the sample's own kind of set-up, and without the uniform odds
    random_setup: Array  # the logarithm of the likelihood ratio


class Losses(NamedTuple):
    """Mean cross-entropies."""

    belief: Array  # of every hidden fact
    guess: Array  # of a fact that a move shows, with the guess table
    random_setup: Array

    def total(self) -> Array:
        """A move shows one fact of dozens, so more weight for those would only add noise."""
        return self.belief + 0.3 * self.guess + 0.05 * self.random_setup


def is_belief_weight(name: str) -> bool:
    return name == "guesses" or name.startswith("belief_")


def embed(weights: Tensors, batch: Batch) -> dict[str, Floats]:
    return {"inputs": batch.bags["inputs"].sums(np.asarray(weights["belief_first"]))}


def embedding_gradients(weights: Tensors, batch: Batch, of_sums: Tensors) -> dict[str, Floats]:
    rows = len(weights["belief_first"])
    return {"belief_first": batch.bags["inputs"].table_gradient(np.asarray(of_sums["inputs"]), rows)}


def predict(weights: Tensors, sums: Tensors, batch: Tensors) -> Logits:
    """`sums` are from `embed`, and `batch` is a Batch's fields."""
    samples, items, facts, options = batch["ways"].shape
    first = (sums["inputs"] + weights["belief_first_bias"]).reshape(samples, items, -1)
    present = jnp.arange(items) < batch["item_count"][:, None]
    hidden = clipped(first[..., :BELIEF_WIDTH]) * present[..., None]
    context = dense(weights, "belief_context_head", hidden.sum(axis=1) / 4 - 1)
    both = jnp.concatenate([hidden, jnp.repeat(context[:, None], items, axis=1)], axis=2)
    outputs = dense(weights, "belief_second_head", both) @ weights["belief_output"] + weights["belief_output_bias"]
    chosen, dealt = jnp.split(outputs + first[..., BELIEF_WIDTH:], [BELIEF_OUTPUTS // 2], axis=2)
    outputs = jnp.where(batch["built_at_random"][:, None, None] > 0, dealt, chosen)
    return Logits(
        outputs[..., : facts * options].reshape(samples, items, facts, options),
        context @ weights["belief_random_setup"] + weights["belief_random_setup_bias"],
    )


def with_uniform_odds(logits: Array, ways: Array) -> Array:
    return jnp.where(ways > 0, logits + jnp.log(jnp.maximum(ways, 1).astype(jnp.float32)), MASKED_LOGIT)


def losses(weights: Tensors, sums: Tensors, batch: Tensors) -> Losses:
    facts, random_setup = predict(weights, sums, batch)
    shown = facts[jnp.arange(len(facts)), batch["shown_item"], batch["shown_fact"]]
    shown += jnp.asarray(weights["guesses"])[batch["shown_rows"].astype(jnp.int32)].sum(axis=2)
    dealt = batch["built_at_random"].astype(jnp.float32)
    log_prior_odds = jnp.log((dealt.sum() + 1) / ((1 - dealt).sum() + 1))  # so that the output is free of the prior
    return Losses(
        cross_entropy(facts, batch["ways"], batch["answers"]),
        cross_entropy(shown, batch["shown_ways"], batch["shown_answer"]),
        optax.sigmoid_binary_cross_entropy(random_setup + log_prior_odds, dealt).mean(),
    )


def cross_entropy(logits: Array, ways: Array, answers: Array) -> Array:
    """The mean over the facts that were asked. The options go first, since a CPU sums over a short last axis slowly."""
    asked = ways.any(axis=-1)
    logits = jnp.moveaxis(with_uniform_odds(logits, ways), -1, 0)
    truth = jax.nn.one_hot(answers, len(logits), axis=0) * asked
    return -(truth * jax.nn.log_softmax(logits, axis=0)).sum() / jnp.maximum(asked.sum(), 1)
