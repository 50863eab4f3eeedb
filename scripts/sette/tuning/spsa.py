"""Simultaneous perturbation stochastic approximation, with the gains that fishtest uses."""

import random
from collections.abc import Sequence

from sette.tuning.optimizer import Proposal
from sette.tuning.parameters import Parameter, Values, start_values
from sette.tuning.run import Trial

ALPHA = 0.602
GAMMA = 0.101
STABILITY = 0.1  # Spall's stability constant A, as a fraction of the run


class Spsa:
    def __init__(
        self, parameters: Sequence[Parameter], trials: Sequence[Trial], games: int, rng: random.Random
    ) -> None:
        self._parameters = parameters
        self._values = dict(trials[-1].estimate) if trials else start_values(parameters)
        self._games_asked = sum(trial.games for trial in trials)
        self._total_games = games
        self._rng = rng

    def estimate(self) -> Values:
        return dict(self._values)

    def ask(self, games: int) -> Proposal:
        progress = min((self._games_asked + 2) / self._total_games, 1)
        self._games_asked += games
        c_ratio = progress**-GAMMA  # c over c_end
        a_ratio = (
            (STABILITY + 1) / (STABILITY + progress)
        ) ** ALPHA  # a over a_end, which is r_end times c_end squared
        signs = [self._rng.choice((-1, 1)) for _ in self._parameters]
        perturbation = [sign * each.step * c_ratio for sign, each in zip(signs, self._parameters, strict=True)]
        update = [
            sign * each.rate * each.step * a_ratio / c_ratio for sign, each in zip(signs, self._parameters, strict=True)
        ]
        return Proposal(
            self._shifted(perturbation, 1),
            self._shifted(perturbation, -1),
            lambda lead: self._values.update(self._shifted(update, lead)),
        )

    def _shifted(self, steps: Sequence[float], factor: float) -> Values:
        return {
            each.name: each.from_scale(each.to_scale(self._values[each.name]) + factor * step)
            for each, step in zip(self._parameters, steps, strict=True)
        }
