"""Sette's Jungle against that of release 0.1.0."""

from collections.abc import Sequence

from bench.context import CORES, Context
from bench.matches import elo, play_cleanly, play_seeded, share
from bench.page import table

SEATS = {"jungle": 2, "jungle3": 3, "jungle4": 4}
HEAD = ("variant", "limit", "games", "an even share of the wins", "Sette's")


def flags_of(context: Context, variant: str, keys: Sequence[str]) -> list[str]:
    release = ["--engine", f"cmd={context.programs['release']}"] * (SEATS[variant] - 1)
    return ["--variant", variant, "--engine", "name=sette", *release, "--each", "option.Hash=8", *keys]


def caption_of(ending: str) -> str:
    return (
        f"Each row is `sette match --variant NAME --engine name=sette --each option.Hash=8 LIMIT {ending}`, with an"
        " `--engine cmd=RELEASE` for every other seat."
    )


def at_equal_time(context: Context) -> str:
    limit, rows = "st=0.001", []
    for variant, usual in ("jungle", 1000), ("jungle4", 4000):
        games = context.games(usual, SEATS[variant])
        result = play_cleanly(context, games, flags_of(context, variant, [limit]))
        rows.append(
            (f"`{variant}`", f"`{limit}`", f"{games:,}", f"{1 / SEATS[variant]:.0%}", share(result["shares"][0]))
        )
    return table(caption_of(f"--concurrency {CORES}"), HEAD, rows)


def skill_levels(context: Context) -> str:
    games, rows = context.games(300), []
    for level in range(0, 17, 4):
        flags = flags_of(context, "jungle", ["nodes=5000", f"option.Skill Level={level}"])
        rows.append((level, elo(play_seeded(context, games, flags))))
    caption = (
        "Each row is `sette match --variant jungle --engine name=sette --engine cmd=RELEASE --each option.Hash=8"
        f' nodes=5000 "option.Skill Level=N" --games {games} --seed 1`.'
    )
    return table(caption, ("level", "Elo over the same level of 0.1.0"), rows)
