"""Sette's strength against itself, in seeded matches at fixed nodes."""

import json
import tempfile
from collections import Counter
from pathlib import Path

from bench.context import Context
from bench.matches import elo, play_seeded, share, wins_draws_losses
from bench.page import table
from sette.binary import Argument

BOARDS = Path(__file__).with_name("boards.ini")


def learned_parts(context: Context) -> str:
    games, each = context.games(500), ["nodes=500", "option.Lookahead=1"]
    parts = {
        "learned set-ups": "SetupSteps=0",
        "the move prior": "PriorTemperature=100000",
        "guesses at the secrets": "GuessTrust=0",
        "self-determinization": "SelfDeterminization=0",
        "an opponent who knows their own secrets": "InformedOpponent=0",
        "the lower confidence bound": "ConfidenceBound=0",
        "much of the opponent's adapting": "OpponentExploration=250",
    }
    rows = [
        (part, f"`{option}`", elo(play_seeded(context, games, ["--engine", f"option.{option}", "--each", *each])))
        for part, option in parts.items()
    ]
    caption = f"Each row is `sette match --engine option.OPTION --each {' '.join(each)} --games {games} --seed 1`."
    return table(caption, ("without", "option", "Elo"), rows)


def endings(context: Context) -> str:
    games, rows = context.games(400), []
    for variant in "plimil", "plimil-book":
        result = play_seeded(context, games, ["--variant", variant, "--each", "nodes=500"])
        counts = (
            result["pairings"][0]["draws"],
            result["endings"].get("count", 0),
            result["endings"].get("repetition", 0),
        )
        rows.append((f"`{variant}`", share(result["seats"][0]), *(f"{count / games:.0%}" for count in counts)))
    caption = f"Each row is `sette match --variant NAME --each nodes=500 --games {games} --seed 1`."
    return table(caption, ("variant", "Blue's score", "draws", "ended by the rule of 7", "by repetition"), rows)


def count_setups(records: Path, engine: str) -> Counter[str]:
    games = map(json.loads, records.read_text().splitlines())
    return Counter(turn["move"] for g in games for turn in g["setups"] if g["players"][turn["player"] - 1] == engine)


def setup_variety(context: Context) -> str:
    games, rows = context.games(600), []
    with tempfile.TemporaryDirectory() as folder:
        for temperature in 5, 15, 40, 120:
            records = Path(folder, f"{temperature}.jsonl")
            engine = ["--engine", "name=sampler", f"option.SetupTemperature={temperature}"]
            result = play_seeded(context, games, [*engine, "--each", "nodes=100", "--out", records])
            setups = count_setups(records, "sampler")
            rows.append((temperature, elo(result), len(setups), max(setups.values())))
    caption = f"Each row is `sette match --engine option.SetupTemperature=T --each nodes=100 --games {games} --seed 1`."
    return table(caption, ("`SetupTemperature`", "Elo", "different set-ups", "uses of the commonest"), rows)


def other_boards(context: Context) -> str:
    games, rows = context.games(100), []
    engines = [
        "--engine",
        "option.Evaluator=network",
        "nodes=500",
        "--engine",
        "option.Evaluator=material",
        "nodes=3000",
    ]
    boards = {
        "plimil": "the standard board, on which it was trained",
        "plimil10": "the other built-in board, on which it was trained too",
        "square": "the example of [Variants](variants.md)",
        "full": "all 64 squares, and 16 blocks a side",
        "lakes": "56 pegs round two lakes, and 10 blocks a side",
        "mini": "6 blocks a side, and other windows",
    }
    for name, description in boards.items():
        flags: list[Argument] = [*engines, "--variant-path", BOARDS, "--variant", name]
        result = play_seeded(context, games, flags)
        rows.append((f"`{name}`", description, wins_draws_losses(result), share(result["shares"][0])))
    caption = (
        f"Each row is `sette match {' '.join(engines)} --variant-path scripts/bench/{BOARDS.name} --variant NAME"
        f" --games {games} --seed 1`."
    )
    return table(caption, ("variant", "board", "the network's wins, draws, losses", "its score"), rows)


def skill_levels(context: Context) -> str:
    rows = []
    for level, usual in (4, 600), (8, 600), (12, 600), (16, 600), (20, 100):  # level 20 uses every node, so it is slow
        games = context.games(usual)
        engines = ["--engine", f"option.Skill Level={level}", "--engine", f"option.Skill Level={level - 4}"]
        rows.append((level, level - 4, games, elo(play_seeded(context, games, [*engines, "--each", "nodes=5000"]))))
    caption = (
        'Each row is `sette match --engine "option.Skill Level=N" --engine "option.Skill Level=M" --each nodes=5000'
        " --seed 1`."
    )
    return table(caption, ("level", "against", "games", "Elo"), rows)
