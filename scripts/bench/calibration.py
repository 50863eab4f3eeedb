"""Whether Sette's scores foretell its results in self-play."""

import tempfile
from pathlib import Path

from bench.context import Context
from bench.matches import play_seeded
from bench.page import table
from sette.binary import Json

NODES = 1000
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


def calibration(context: Context) -> str:
    games = context.games(2000)
    with tempfile.TemporaryDirectory() as folder:
        records = Path(folder, "games.jsonl")
        play_seeded(context, games, ["--each", f"nodes={NODES}", "--out", records])
        found = context.sette.json(["stats", records, "--calibration", "--json"])
    caption = f"This is `sette stats --calibration` of `sette match --each nodes={NODES} --games {games} --seed 1`."
    stages = table(caption, ("seat", "plies", *FIGURES), map(stage_row, found["stages"]))
    tenths = table("These are the same moves, by their scores.", ("scores", *FIGURES), map(tenth_row, found["tenths"]))
    return f"{stages}\n\n{tenths}"
