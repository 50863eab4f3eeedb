"""Simultaneous perturbation stochastic approximation, with the gains that fishtest uses."""

import random
from collections.abc import Sequence

from sette.tuning.optimizer import Proposal
from sette.tuning.parameters import Parameter, Values, starts
from sette.tuning.run import Trial

ALPHA = 0.602
GAMMA = 0.101
WARM_UP = 0.1  # Spall's A, as a share of the run


class Spsa:
    def __init__(
        self, parameters: Sequence[Parameter], trials: Sequence[Trial], games: int, chance: random.Random
    ) -> None:
        self._parameters = parameters
        self._values = dict(trials[-1].estimate) if trials else starts(parameters)
        self._begun = sum(trial.games for trial in trials)
        self._planned = games
        self._chance = chance

    def estimate(self) -> Values:
        return dict(self._values)

    def propose(self, games: int) -> Proposal:
        progress = min((self._begun + 2) / self._planned, 1)
        self._begun += games
        spread = progress**-GAMMA  # c over c_end
        gain = ((WARM_UP + 1) / (WARM_UP + progress)) ** ALPHA  # a over a_end, which is r_end times c_end squared
        signs = [self._chance.choice((-1, 1)) for _ in self._parameters]
        probe = [sign * each.step * spread for sign, each in zip(signs, self._parameters, strict=True)]
        pull = [
            sign * each.rate * each.step * gain / spread for sign, each in zip(signs, self._parameters, strict=True)
        ]
        return Proposal(
            self._moved(probe, 1), self._moved(probe, -1), lambda lead: self._values.update(self._moved(pull, lead))
        )

    def _moved(self, steps: Sequence[float], times: float) -> Values:
        return {
            each.name: each.value(each.place(self._values[each.name]) + times * step)
            for each, step in zip(self._parameters, steps, strict=True)
        }
