"""Optuna's tree-structured Parzen estimator. Each trial plays against the starting values."""

import random
from collections.abc import Sequence
from statistics import fmean

import optuna

from sette.tuning.optimizer import Proposal
from sette.tuning.parameters import Parameter, Values, start_values
from sette.tuning.run import Trial

TOP_FRACTION = 0.25


class Tpe:
    def __init__(self, parameters: Sequence[Parameter], trials: Sequence[Trial], rng: random.Random) -> None:
        optuna.logging.set_verbosity(optuna.logging.WARNING)
        self._parameters = parameters
        self._space: dict[str, optuna.distributions.BaseDistribution] = {
            each.name: optuna.distributions.FloatDistribution(each.min, each.max, log=each.logarithmic)
            for each in parameters
        }
        sampler = optuna.samplers.TPESampler(seed=rng.getrandbits(32))
        self._study = optuna.create_study(direction="maximize", sampler=sampler)
        self._scores = [(trial.lead / trial.games, trial.first) for trial in trials]
        for score, values in self._scores:
            self._study.add_trial(optuna.trial.create_trial(params=values, distributions=self._space, value=score))

    def estimate(self) -> Values:
        """The mean of the better trials. The very best one is mostly the luckiest."""
        if not self._scores:
            return start_values(self._parameters)
        ranked = sorted(self._scores, key=lambda scored: -scored[0])
        best = [values for _, values in ranked[: max(1, round(TOP_FRACTION * len(ranked)))]]
        return {
            each.name: each.from_scale(fmean(each.to_scale(values[each.name]) for values in best))
            for each in self._parameters
        }

    def ask(self, games: int) -> Proposal:
        trial = self._study.ask(self._space)
        values = dict(trial.params)

        def tell(lead: float) -> None:
            self._study.tell(trial, lead / games)
            self._scores.append((lead / games, values))

        return Proposal(values, start_values(self._parameters), tell)
