"""Fitting a network to training games: first its belief, and then its value and policy, which see that belief."""

import io
import tempfile
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

import jax
import numpy as np

from sette.errors import SetteError
from sette.files import write_atomically
from sette.training import belief, model
from sette.training.losses import SEARCH_BIAS, bootstrapped_losses, losses, no_search_bias
from sette.training.network import Network, Weights
from sette.training.optimiser import Model, Optimiser, Schedule
from sette.training.samples import Batch, Dataset

BATCH_SIZE = 1024
POLICY_SAMPLES = 384  # of a batch: the policy costs the most, and learns little from short searches
BELIEF_BATCH_SIZE = 256
SAMPLES_PER_BELIEF_SAMPLE = 20  # one of the belief's holds all of a builder's blocks
BELIEF_RATE_SCALE = 2
HELD_OUT_BATCHES = 60
BOOTSTRAP_STEPS = 500  # after which the network that makes the targets is renewed

VALUE = Model("value and policy", model.EMBEDDINGS, model.embed, model.embedding_gradients, losses)
BOOTSTRAPPED_VALUE = VALUE._replace(losses=bootstrapped_losses)
BELIEF = Model("belief", belief.EMBEDDINGS, belief.embed, belief.embedding_gradients, belief.losses)


@dataclass(frozen=True)
class FitConfig:
    samples: int
    learning_rate: float = 0.002  # the peak, after a short warm-up
    guesses_only: bool = False  # train only the belief
    seed: int = 0
    # A fit that is the last lets the rate fall linearly to 0. One that others will follow keeps it, and gives an
    # exponential moving average of the weights, which loses the noise of that rate.
    averaged: bool = False


def _split(weights: Weights) -> tuple[Weights, Weights]:
    """Those of the value and the policy, and those of the belief."""
    of_belief = {name: weight for name, weight in weights.items() if belief.is_belief_weight(name)}
    return {name: weight for name, weight in weights.items() if name not in of_belief}, of_belief


def distil(network: Network, batches: Iterator[Batch], schedule: Schedule) -> Network:
    """Fits the value and the policy to a teacher's answers, which stand in the batches' targets."""
    optimiser = Optimiser(BOOTSTRAPPED_VALUE, _split(network.weights)[0])
    optimiser.fit(batches, schedule)
    return replace(network, weights=network.weights | {name: np.array(new) for name, new in optimiser.average.items()})


class Learner:
    """A network in training."""

    def __init__(self, network: Network, dataset: Dataset) -> None:
        if network.features not in dataset.all_features:
            raise SetteError(f"the network has the features '{network.features}', and the games '{dataset.features}'")
        self._network = network.with_features(dataset.features, dataset.shape)
        weights = self._network.weights
        if not network.shape.belief_inputs:
            weights["guesses"][:] = 0  # the table was the whole belief, and now only corrects the belief network
        of_value, of_belief = _split(weights)
        value = VALUE if dataset.shape.belief_inputs else BOOTSTRAPPED_VALUE
        self._value = Optimiser(value, of_value | no_search_bias(len(dataset.variants), dataset.shape.seats))
        self._belief = Optimiser(BELIEF, of_belief)

    @property
    def network(self) -> Network:
        average = {**self._value.average, **self._belief.average}
        return replace(self._network, weights={name: np.array(average[name]) for name in self._network.weights})

    def fit(self, dataset: Dataset, config: FitConfig) -> dict[str, float]:
        """Returns the losses over the last tenth of the steps."""
        of_belief = self._fit_belief(dataset, config) if dataset.shape.belief_inputs else {}
        return of_belief if config.guesses_only else self._fit_value(dataset, config) | of_belief

    def losses_on(self, dataset: Dataset) -> dict[str, float]:
        count = min(HELD_OUT_BATCHES, 1 + sum(dataset.turns) // BATCH_SIZE)
        with self._imputed(dataset) as imputed:
            found = self._value.losses_on(imputed.batches(count, BATCH_SIZE, 0, POLICY_SAMPLES))
        if dataset.shape.belief_inputs:
            found |= self._belief.losses_on(dataset.belief_batches(count, BELIEF_BATCH_SIZE, 0))
        return found

    def save(self, path: Path) -> None:
        content = io.BytesIO()
        np.savez(content, *jax.tree.leaves((self._value.state, self._belief.state)))
        write_atomically(path, content.getvalue())

    def restore(self, path: Path) -> None:
        """Does nothing if the file is for other features or layers, as one that an older release left may be.

        If it only has other bias groups, the search's bias alone starts afresh.
        """
        leaves, structure = jax.tree_util.tree_flatten_with_path((self._value.state, self._belief.state))
        try:
            with np.load(path) as file:
                stored = list(file.values())
        except (ValueError, EOFError, zipfile.BadZipFile):
            raise SetteError(f"file '{path}' is corrupt; delete it, and the run goes on without it") from None
        if len(stored) != len(leaves):
            return
        of_bias = set(map(jax.tree_util.DictKey, SEARCH_BIAS))
        pairs = [(old, new, place[-1] in of_bias) for old, (place, new) in zip(stored, leaves, strict=True)]
        if all(old.shape == new.shape or is_bias for old, new, is_bias in pairs):
            kept = [old if old.shape == new.shape else new for old, new, _ in pairs]
            self._value.state, self._belief.state = jax.tree.unflatten(structure, kept)

    def _fit_belief(self, dataset: Dataset, config: FitConfig) -> dict[str, float]:
        steps = max(1, config.samples // (SAMPLES_PER_BELIEF_SAMPLE * BELIEF_BATCH_SIZE))
        schedule = Schedule(steps, BELIEF_RATE_SCALE * config.learning_rate, config.averaged)
        return self._belief.fit(dataset.belief_batches(steps, BELIEF_BATCH_SIZE, config.seed), schedule)

    def _fit_value(self, dataset: Dataset, config: FitConfig) -> dict[str, float]:
        steps = max(1, config.samples // BATCH_SIZE)
        batches = self._imputed_batches if dataset.shape.belief_inputs else self._bootstrapped_batches
        schedule = Schedule(steps, config.learning_rate, config.averaged)
        losses = self._value.fit(batches(dataset, steps, config.seed), schedule)
        self._network = replace(self._network, trained_on=dataset.variants)
        return losses

    def _imputed_batches(self, dataset: Dataset, steps: int, seed: int) -> Iterator[Batch]:
        with self._imputed(dataset) as imputed:
            yield from imputed.batches(steps, BATCH_SIZE, seed, POLICY_SAMPLES)

    def _bootstrapped_batches(self, dataset: Dataset, steps: int, seed: int) -> Iterator[Batch]:
        """A network that has learned nothing yet starts from the searches' scores. No policy is needed."""
        for done in range(0, steps, BOOTSTRAP_STEPS):
            with self._saved() as path:
                games = replace(dataset, bootstrapped_by=path if done or self._network.trained_on else None)
                yield from games.batches(min(BOOTSTRAP_STEPS, steps - done), BATCH_SIZE, seed * steps + done, 1)

    @contextmanager
    def _imputed(self, dataset: Dataset) -> Iterator[Dataset]:
        """The games, as the value sees them through the present belief."""
        with self._saved() as path:
            yield replace(dataset, imputed_by=path if dataset.shape.belief_inputs else None)

    @contextmanager
    def _saved(self) -> Iterator[Path]:
        """The present network, in a file for the engine."""
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "present.net")
            self.network.save(path)
            yield path
