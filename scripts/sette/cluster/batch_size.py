"""Sizing batches so that each takes about the same time."""

import math

SECONDS_PER_BATCH = 8  # long beside the 0.1 s that engines take to start, yet little to replay after a kill
MAX_GROWTH = 16


class BatchSizer:
    def __init__(self) -> None:
        self._size = 1.0

    def next_size(self, remaining: int, slots: int) -> int:
        """Batches shrink towards the end, so that all workers finish together."""
        return max(1, min(round(self._size), math.ceil(remaining / (1.5 * max(slots, 1)))))

    def update(self, size: int, seconds: float) -> None:
        self._size = size * min(SECONDS_PER_BATCH / max(seconds, 0.001), MAX_GROWTH)
