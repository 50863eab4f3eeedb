"""Whether Sette's scores foretell its results in self-play."""

import tempfile
from pathlib import Path

from bench.context import Context
from bench.matches import play_seeded
from bench.page import table
from sette.binary import Json

SEAT_NAMES = ("Blue", "Red")
FIGURES = ("predicted", "scored", "error, in points")


def figures_of(row: Json) -> tuple[str, str, str]:
    margin = "" if row["error_margin"] is None else f" ± {row['error_margin']:.1f}"
    error = f"{row['error']:+.1f}{margin}".replace("-", "\N{MINUS SIGN}")
    return f"{row['predicted']:.1f}%", f"{row['scored']:.1f}%", error


def stage_row(stage: Json) -> tuple[str, ...]:
    plies = f"{stage['from_ply']} to {stage['to_ply']}" if "to_ply" in stage else f"from {stage['from_ply']}"
    return SEAT_NAMES[stage["player"] - 1], plies, *figures_of(stage)


def tenth_row(tenth: Json) -> tuple[str, ...]:
    return f"{tenth['from']:.0f}% to {tenth['to']:.0f}%", *figures_of(tenth)


def measured(context: Context, nodes: int, games: int) -> tuple[str, Json]:
    """The table of the stages, and all the figures."""
    with tempfile.TemporaryDirectory() as folder:
        records = Path(folder, "games.jsonl")
        play_seeded(context, games, ["--each", f"nodes={nodes}", "--out", records])
        found = context.sette.json(["stats", records, "--calibration", "--json"])
    caption = f"This is `sette stats --calibration` of `sette match --each nodes={nodes} --games {games} --seed 1`."
    return table(caption, ("seat", "plies", *FIGURES), map(stage_row, found["stages"])), found


def calibration(context: Context) -> str:
    stages, found = measured(context, 1000, context.games(2000))
    tenths = table("These are the same moves, by their scores.", ("scores", *FIGURES), map(tenth_row, found["tenths"]))
    return f"{stages}\n\n{tenths}"


def long_calibration(context: Context) -> str:
    """Its games are too few to be split into tenths."""
    return measured(context, 20_000, context.games(200))[0]
