"""Sette against release 0.1.0, which `scripts/build-revision 54a307a` builds."""

import tempfile
from collections import defaultdict
from pathlib import Path
from statistics import fmean

from bench.context import CORES, Context
from bench.matches import ADJUDICATION, elo, play_cleanly, play_seeded
from bench.page import table
from sette import read_records
from sette.binary import Argument

# Sette's seconds a move, the release's, and the games.
TIME_ODDS = (0.2, 0.2, 100), (0.001, 0.02, 300), (0.001, 0.2, 120)


def against_release(context: Context) -> str:
    engines = ["--engine", "name=sette", "--engine", f"cmd={context.programs['release']}"]
    limits, rows = ["--each", "st=0.02", *ADJUDICATION], []
    for title, usual, flags in ("their own", 1000, []), ("`--setups random`", 400, ["--setups", "random"]):
        games = context.games(usual)
        rows.append((title, f"{games:,}", elo(play_cleanly(context, games, [*engines, *limits, *flags]))))
    caption = (
        f"Each row is `sette match --engine name=sette --engine cmd=RELEASE {' '.join(limits)} --concurrency {CORES}`."
    )
    return table(caption, ("set-ups", "games", "Elo"), rows)


def seconds_a_move(records: Path) -> dict[str, float]:
    """Each engine's mean as the referee timed it, since the shortest limits are overrun."""
    seconds = defaultdict(list)
    for record in read_records(records):
        for move in record.moves:
            seconds[record.players[move.player - 1]].append(move.time or 0)
    return {name: fmean(times) for name, times in seconds.items()}


def time_odds_row(context: Context, ours: float, theirs: float, usual: int) -> tuple[object, ...]:
    games, release = context.games(usual), f"cmd={context.programs['release']}"
    with tempfile.TemporaryDirectory() as folder:
        records = Path(folder, "games.jsonl")
        flags: list[Argument] = ["--engine", "name=sette", f"st={ours}", *ADJUDICATION, "--out", records]
        result = play_cleanly(context, games, [*flags, "--engine", "name=release", release, f"st={theirs}"])
        used = seconds_a_move(records)
    return ours, theirs, f"{used['release'] / used['sette']:.1f}", games, elo(result)


def at_time_odds(context: Context) -> str:
    caption = (
        f"Each row is `sette match --engine name=sette st=A --engine cmd=RELEASE st=B {' '.join(ADJUDICATION)}"
        f" --concurrency {CORES}`."
    )
    head = "A", "B", "the release's time used, over Sette's", "games", "Elo"
    return table(caption, head, [time_odds_row(context, *row) for row in TIME_ODDS])


def skill_levels_beside_release(context: Context) -> str:
    games, rows = context.games(400), []
    engines = ["--engine", "name=sette", "--engine", f"cmd={context.programs['release']}"]
    for level in range(0, 17, 4):
        each = ["--each", "nodes=5000", f"option.Skill Level={level}"]
        rows.append((level, elo(play_seeded(context, games, [*engines, *each]))))
    caption = (
        'Each row is `sette match --engine name=sette --engine cmd=RELEASE --each nodes=5000 "option.Skill Level=N"'
        f" --games {games} --seed 1`."
    )
    return table(caption, ("level", "Elo over the same level of 0.1.0"), rows)
