"""What more nodes, threads and time are worth."""

import shlex
import subprocess
import tempfile
from pathlib import Path

from bench.context import CORES, Context
from bench.matches import ADJUDICATION, elo, play, play_cleanly, play_seeded, share
from bench.networks import BUILT_IN, ROOT
from bench.page import table
from bench.speed import medians, speedtest
from sette.binary import Argument

ADJUDICATED = " ".join(ADJUDICATION)
GAMES_BY_NODES = {1000: 1000, 4000: 1000, 16_000: 1000, 64_000: 480, 256_000: 160}
EARLIER_SEARCH = "3bc8e5f"  # the last without the vector layer and variance-scaled exploration


def nodes_row(context: Context, more: int, usual: int, flags: list[Argument]) -> tuple[str, ...]:
    games, engines = context.games(usual), ["--engine", f"nodes={more}", "--engine", f"nodes={more // 4}"]
    result = play_seeded(context, games, [*engines, *ADJUDICATION, *flags])
    pairs = result["pairings"][0]["pentanomial"]
    counts = f"{more:,}", f"{more // 4:,}", "book" if flags else "own", f"{games:,}"
    return *counts, elo(result), share(result["seats"][0]), f"{pairs[2] / sum(pairs):.0%}"


def nodes(context: Context) -> str:
    rows = [nodes_row(context, more, usual, []) for more, usual in GAMES_BY_NODES.items()]
    openings = context.count(300)
    with tempfile.TemporaryDirectory() as folder:
        book = Path(folder, "book.epd")
        context.sette.run(["book", "--out", book, "--count", openings, "--seed", 1])
        rows.append(nodes_row(context, 16_000, 600, ["--positions", book]))
    caption = (
        f"Each row is `sette match --engine nodes=N --engine nodes=M {ADJUDICATED} --seed 1`. The book is `sette book"
        f" --count {openings} --seed 1`."
    )
    head = "nodes", "against", "openings", "games", "Elo", "Blue's score", "pairs that gave 1 point each"
    return table(caption, head, rows)


def thread_speed(context: Context) -> str:
    seconds, rounds = context.count(5), context.count(3)
    counts = [count for count in (1, 2, 4, 8, 16) if count <= CORES]
    speeds = medians([speedtest(context, seconds, "--threads", str(count)) for count in counts], rounds)
    rows = [(count, f"{rate:.2f}", f"{rate / speeds[0]:.2f}") for count, rate in zip(counts, speeds, strict=True)]
    caption = f"Each row is the median of {rounds} runs of `sette speedtest --seconds {seconds} --threads N`."
    return table(caption, ("threads", "millions of simulations a second", "as a multiple of the first"), rows)


def thread_matches(context: Context) -> str:
    games, rows = context.games(320), []
    for keys, cores in ("st=0.1 option.Threads=2", 2), ("st=0.2", 1):
        concurrency = max(CORES // cores, 1)
        flags = ["--engine", *keys.split(), "--engine", "st=0.1", *ADJUDICATION]
        rows.append((f"`{keys}`", concurrency, elo(play_cleanly(context, games, flags, concurrency))))
    caption = f"Each row is `sette match --engine KEYS --engine st=0.1 {ADJUDICATED} --games {games}`."
    return table(caption, ("keys", "games at a time", "Elo"), rows)


def time_manager(context: Context) -> str:
    games, concurrency = context.games(2000), 2 * CORES
    even = ["--engine", "name=sette", "--engine", "option.TimeBalance=0", "option.TimeHorizon=24"]
    flags = [*even, "--each", "tc=2+0.02", *ADJUDICATION]
    result = play(context, games, flags, concurrency)
    caption = f"This is `sette match {shlex.join(flags)} --concurrency {concurrency}`, two games on each core."
    row = f"{games:,}", elo(result), sum(result["forfeits"].values())
    return table(caption, ("games", "Elo", "games lost on time or by any other fault"), [row])


def build_revision(commit: str) -> str:
    return subprocess.check_output([ROOT / "scripts" / "build-revision", commit], text=True).strip()


def against_earlier_search(context: Context) -> str:
    earlier = ["--engine", f"cmd={build_revision(EARLIER_SEARCH)}", f"option.EvalFile={ROOT / BUILT_IN}"]
    rows = []
    for limit, usual in ("st=0.02", 800), ("st=0.2", 240):
        games, flags = context.games(usual), ["--engine", "name=sette", *earlier, *ADJUDICATION, "--each", limit]
        rows.append((f"`{limit}`", games, elo(play_cleanly(context, games, flags))))
    caption = (
        f"Each row is `sette match --engine name=sette --engine cmd=EARLIER option.EvalFile={BUILT_IN} {ADJUDICATED}"
        f" --each LIMIT --concurrency {CORES}`, where `scripts/build-revision {EARLIER_SEARCH}` builds the other"
        " engine."
    )
    return table(caption, ("limit", "games", "Elo"), rows)
