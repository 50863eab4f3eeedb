"""What the tuning loop asks of a method."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from sette.tuning.parameters import Values


@dataclass(frozen=True)
class Proposal:
    """Two sets of values to play against each other, in range but not yet rounded."""

    first: Values
    second: Values
    learn: Callable[[float], None]  # is told the first's wins less the second's


class Method(Protocol):
    def propose(self, games: int) -> Proposal:
        """Several proposals can be out at once. They learn in the order in which they were made."""

    def estimate(self) -> Values:
        """The best values, by what it has learned so far."""
