"""The ask-and-tell interface between the tuning loop and an optimizer."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from sette.tuning.parameters import Values


@dataclass(frozen=True)
class Proposal:
    """Two sets of values to play against each other, in range but not yet rounded."""

    first: Values
    second: Values
    tell: Callable[[float], None]  # takes the first's wins minus the second's


class Optimizer(Protocol):
    def ask(self, games: int) -> Proposal:
        """Several proposals can be in play at once. Their results are told in the order of asking."""

    def estimate(self) -> Values:
        """The best values, given the results so far."""
