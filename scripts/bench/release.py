"""Sette against release 0.1.0, which `scripts/build-revision 54a307a` builds."""

from bench.context import CORES, Context
from bench.matches import ADJUDICATION, elo, play_cleanly, play_seeded
from bench.page import table


def against_release(context: Context) -> str:
    engines = ["--engine", "name=sette", "--engine", f"cmd={context.programs['release']}"]
    games, limits = context.games(1000), ["--each", "st=0.02", *ADJUDICATION]
    rows = [
        (title, elo(play_cleanly(context, games, [*engines, *limits, *flags])))
        for title, flags in (("their own", []), ("`--setups random`", ["--setups", "random"]))
    ]
    caption = (
        f"Each row is `sette match --engine name=sette --engine cmd=RELEASE {' '.join(limits)} --games {games}"
        f" --concurrency {CORES}`."
    )
    return table(caption, ("set-ups", "Elo"), rows)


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
