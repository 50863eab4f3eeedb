"""How well Sette reads the opponent's secrets."""

import tempfile
from pathlib import Path

from bench.context import Context
from bench.guess_table import GAMES, network_with_fitted_table
from bench.matches import play_seeded
from bench.page import table
from sette.binary import Argument

NODES = 300


def belief_row(context: Context, games: int, flags: list[Argument], table_network: Path) -> tuple[str, ...]:
    with tempfile.TemporaryDirectory() as folder:
        records = Path(folder, "games.jsonl")
        play_seeded(context, games, ["--engine", "name=builder", *flags, "--each", f"nodes={NODES}", "--out", records])
        command: list[Argument] = ["stats", records, "--belief", "--engine", "builder", "--json"]
        found, of_table = context.sette.json(command), context.sette.json([*command, "--network", table_network])
    ratios = (f"{found['log_loss'] / other:.2f}" for other in (found["uniform_log_loss"], of_table["log_loss"]))
    worst = max(abs(tenth["error"]) for tenth in found["tenths"])
    return f"{found['secrets']:,}", f"{found['log_loss']:.3f}", *ratios, f"{worst:.1f}"


def belief(context: Context) -> str:
    games = context.games(400)
    builders: dict[str, list[Argument]] = {
        "Sette": [],
        "release 0.1.0": [f"cmd={context.programs['release']}"],
        "Sette with `--setups random`": ["--setups", "random"],
    }
    with network_with_fitted_table(context) as network:
        rows = [(title, *belief_row(context, games, flags, network)) for title, flags in builders.items()]
    caption = (
        f"Each row is `sette stats --belief` of {games} games against Sette at `--each nodes={NODES} --seed 1`. The"
        f" guess table alone was fitted to {context.count(GAMES):,} other games of Sette's self-play."
    )
    ratios = "of the uniform belief's", "of the guess table's alone"
    return table(caption, ("the builder", "secrets shown", "log-loss", *ratios, "worst tenth, in points"), rows)
