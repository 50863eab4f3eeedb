"""Whether Sette's scores foretell its results in self-play."""

import tempfile
from pathlib import Path

from bench.context import Context
from bench.matches import play_seeded
from bench.page import table
from sette.binary import Json

NODES = 1000
SEAT_NAMES = ("Blue", "Red")


def stage_row(stage: Json) -> tuple[str, ...]:
    plies = f"{stage['from_ply']} to {stage['to_ply']}" if "to_ply" in stage else f"from {stage['from_ply']}"
    margin = "" if stage["error_margin"] is None else f" ± {stage['error_margin']:.1f}"
    error = f"{stage['error']:+.1f}{margin}".replace("-", "\N{MINUS SIGN}")
    return SEAT_NAMES[stage["player"] - 1], plies, f"{stage['predicted']:.1f}%", f"{stage['scored']:.1f}%", error


def calibration(context: Context) -> str:
    games = context.games(2000)
    with tempfile.TemporaryDirectory() as folder:
        records = Path(folder, "games.jsonl")
        play_seeded(context, games, ["--each", f"nodes={NODES}", "--out", records])
        stages = context.sette.json(["stats", records, "--calibration", "--json"])["stages"]
    caption = f"This is `sette stats --calibration` of `sette match --each nodes={NODES} --games {games} --seed 1`."
    return table(caption, ("seat", "plies", "predicted", "scored", "error, in points"), map(stage_row, stages))
