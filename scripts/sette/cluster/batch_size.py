"""How large to make the next batch."""

import math

SECONDS_A_BATCH = 8  # starting its engines takes a tenth of a second, and one that is interrupted is played again
MOST_GROWTH = 16


class Pace:
    def __init__(self) -> None:
        self._size = 1.0

    def next_size(self, left: int, slots: int) -> int:
        """Batches shrink towards the end, so that all workers finish together."""
        return max(1, min(round(self._size), math.ceil(left / (1.5 * max(slots, 1)))))

    def learn(self, size: int, seconds: float) -> None:
        self._size = size * min(SECONDS_A_BATCH / max(seconds, 0.001), MOST_GROWTH)
