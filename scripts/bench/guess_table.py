"""The belief of a network without a belief network, fitted afresh, as a yardstick."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import jax
import jax.numpy as jnp
import numpy as np
import optax
from jax import Array

from bench.context import Context
from bench.networks import WITHOUT_BELIEF, network_of
from sette.training.belief import cross_entropy
from sette.training.model import Tensors
from sette.training.network import Network
from sette.training.samples import Dataset

GAMES = 4000
SELFPLAY = ["--nodes", "300", "--short-searches", "75", "--random-setups", "8", "--threads", "1", "--seed", "2"]
STEPS = 2000
BATCH_SIZE = 1024


def loss(table: Array, batch: Tensors) -> Array:
    logits = table[batch["shown_rows"].astype(jnp.int32)].sum(axis=2)
    return cross_entropy(logits, batch["shown_ways"], batch["shown_answer"])


def fit_table(dataset: Dataset, steps: int) -> Array:
    adam = optax.adam(optax.linear_schedule(0.05, 0, steps))
    table = jnp.zeros(dataset.shape.guess_features)
    moments, gradient = adam.init(table), jax.jit(jax.grad(loss))
    for batch in dataset.belief_batches(steps, BATCH_SIZE, 0):
        shown = {name: field for name, field in batch.fields.items() if name.startswith("shown_")}
        step, moments = adam.update(gradient(table, shown), moments)
        table += step
    return table


@contextmanager
def network_with_fitted_table(context: Context) -> Iterator[Path]:
    """Its guess table is fitted to the self-play of the engine that is measured."""
    with network_of(WITHOUT_BELIEF) as path, tempfile.TemporaryDirectory() as folder:
        games = Path(folder, "self-play.games")
        context.sette.run(["selfplay", "--out", games, "--games", context.count(GAMES), *SELFPLAY])
        network = Network.load(path)
        network.weights["guesses"] = np.array(fit_table(Dataset.open(context.sette, [games]), context.count(STEPS)))
        network.save(path)
        yield path
