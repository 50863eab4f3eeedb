"""Playing a match with `sette match`, and writing its result as a table's cell."""

from collections.abc import Sequence

from bench.context import CORES, BenchmarkError, Context
from sette.binary import Argument, Json

# With so long a wait, no load on the machine can change a node-limited game.
PATIENT = ["--each", "startup=600", "timeout=600"]
# Both engines must agree, since older networks are too hopeful.
ADJUDICATION = ["-resign", "movecount=3", "score=400", "twosided=true"]


def play(context: Context, games: int, flags: Sequence[Argument], concurrency: int = CORES) -> Json:
    result: Json = context.sette.json(["match", *flags, "--games", games, "--concurrency", concurrency, "--json"])
    return result


def play_cleanly(context: Context, games: int, flags: Sequence[Argument], concurrency: int = CORES) -> Json:
    """A game lost by a fault says nothing about strength, so it stops the run."""
    result = play(context, games, flags, concurrency)
    if result["forfeits"]:
        raise BenchmarkError(f"an engine forfeited in 'sette match {' '.join(map(str, flags))}': {result['forfeits']}")
    return result


def play_seeded(context: Context, games: int, flags: Sequence[Argument]) -> Json:
    return play_cleanly(context, games, [*flags, *PATIENT, "--seed", 1])


def elo(result: Json) -> str:
    """The first engine's. A match that one side swept has no finite Elo, so its games are given."""
    pairing = result["pairings"][0]
    if pairing["elo"] is None or pairing["elo_margin"] is None:
        return f"{pairing['wins']:,} won, {pairing['draws']:,} drawn, {pairing['losses']:,} lost"
    return f"{round(pairing['elo']):+} ± {pairing['elo_margin']:.0f}".replace("-", "\N{MINUS SIGN}")


def wins_draws_losses(result: Json) -> str:
    return ", ".join(f"{result['pairings'][0][key]:,}" for key in ("wins", "draws", "losses"))


def share(entry: Json) -> str:
    """An entry of a result's `shares` or `seats`."""
    margin = entry["share_margin"]
    return f"{entry['share']:.1f}%" + (f" ± {margin:.1f}" if margin else "")
