"""The lengths of games and the use of time, summed over match records."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

from sette.records import Record


@dataclass
class TimeUse:
    """One engine's use of time. A worker's times are divided by its clock scale, so that all are comparable."""

    seconds: defaultdict[int, float] = field(default_factory=lambda: defaultdict(float))  # by its move's number
    moves: Counter[int] = field(default_factory=Counter)
    longest: float = 0
    nodes: int = 0


@dataclass
class MatchTotals:
    lengths: Counter[int] = field(default_factory=Counter)
    time_use: defaultdict[str, TimeUse] = field(default_factory=lambda: defaultdict(TimeUse))
    seen: set[int] = field(default_factory=set)

    def add(self, record: Record) -> None:
        """A game that is given twice counts once, as in `sette stats`."""
        identity = hash((record.game, repr(record.data["match"]), *record.tokens))
        if identity in self.seen:
            return
        self.seen.add(identity)
        self.lengths[len(record.moves)] += 1
        moves_made: Counter[int] = Counter()
        for turn in record.setups + record.moves:
            if turn.time is not None:
                use = self.time_use[record.players[turn.player - 1]]
                seconds = turn.time / (record.data.get("clock_scale") or 1)
                moves_made[turn.player] += 1
                use.seconds[moves_made[turn.player]] += seconds
                use.moves[moves_made[turn.player]] += 1
                use.longest = max(use.longest, seconds)
                use.nodes += turn.nodes or 0
