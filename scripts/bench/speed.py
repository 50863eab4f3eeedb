"""How fast the engine searches and answers, and in how much memory."""

import time
from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import median

from bench.context import Context
from bench.engine import peak_mebibytes, started
from bench.page import table

Speed = Callable[[], float]  # runs once, and returns millions a second
ROUNDS = 5
NODES = 1_000_000


def perft_depth(context: Context) -> int:
    return 7 if context.scale >= 1 else 4


def perft(program: Path, depth: int) -> Speed:
    def run() -> float:
        with started(program) as engine:
            began = time.perf_counter()
            leaves = int(engine.ask(f"go perft {depth}", "Nodes searched").split()[-1])
            return leaves / 1e6 / (time.perf_counter() - began)

    return run


def search(program: Path, nodes: int, *arguments: str, **options: object) -> Speed:
    def run() -> float:
        with started(program, *arguments, **options) as engine:
            return nodes / 1e6 / engine.seconds(f"go nodes {nodes}", "bestmove")

    return run


def medians(speeds: Sequence[Speed], rounds: int) -> list[float]:
    """They take turns, so that a drift in the machine's speed touches them all."""
    runs = [[speed() for speed in speeds] for _ in range(rounds)]
    return [median(column) for column in zip(*runs, strict=True)]


def search_speed(context: Context) -> str:
    nodes, rounds, rows = context.count(NODES), context.count(ROUNDS), []
    settings: list[dict[str, object]] = [{}, {"Threads": 2}, {"CPU": "plain"}]
    for evaluator in "network", "material":
        speeds = [search(context.sette.path, nodes, Evaluator=evaluator, **options) for options in settings]
        usual, *others = medians(speeds, rounds)
        rows.append((f"`{evaluator}`", f"{usual:.2f}", *(f"{s:.2f} ({s / usual:.2f} times)" for s in others)))
    caption = (
        f"Each figure is millions of simulations a second in `go nodes {nodes}` from a start position, and is the"
        f" median of {rounds} runs."
    )
    return table(caption, ("`Evaluator`", "one thread", "two threads", "one thread, `CPU` `plain`"), rows)


def speed_beside_baseline(context: Context) -> str:
    sette, baseline = context.sette.path, context.programs["baseline"]
    nodes, rounds, depth = context.count(NODES), context.count(ROUNDS), perft_depth(context)
    races = {
        f"leaves of `go perft {depth}`": (perft(sette, depth), perft(baseline, depth)),
        "simulations of `material`": (search(sette, nodes, Evaluator="material"), search(baseline, nodes)),
        "simulations of `rollout`": (search(sette, nodes, Evaluator="rollout"), search(baseline, nodes, "textbook")),
    }
    rows = []
    for title, speeds in races.items():
        ours, theirs = medians(speeds, rounds)
        rows.append((title, f"{theirs:,.2f}", f"{ours / theirs:.2f}"))
    caption = f"The two take turns on one thread, for the median of {rounds} runs. A search is `go nodes {nodes}`."
    return table(caption, ("work", "the baseline's millions a second", "Sette's speed as a multiple of that"), rows)


def response_times(context: Context, runs: int) -> tuple[list[float], list[float]]:
    """The seconds of each start, and of each stop."""
    starts, stops = [], []
    for number in range(runs):
        began = time.perf_counter()
        with started(context.sette.path) as engine:
            starts.append(time.perf_counter() - began)
            engine.ask(f"setoption name Threads value {1 + number % 2}\ngo infinite\nisready", "readyok")
            time.sleep(number % 100 / 500)
            stops.append(engine.seconds("stop", "bestmove"))
    return starts, stops


def peak_memory(context: Context, seconds: int) -> float:
    with started(context.sette.path, Hash=16) as engine:
        engine.tell("go infinite")
        time.sleep(seconds)
        engine.ask("stop", "bestmove")
        return peak_mebibytes(engine.process.pid)


def latency(context: Context) -> str:
    runs, seconds = context.count(100), context.count(15)
    titles = "from starting the program to `readyok`", "from `stop` to `bestmove`"
    rows = [
        (title, f"median {1000 * median(times):.1f} ms, worst {1000 * max(times):.1f} ms")
        for title, times in zip(titles, response_times(context, runs), strict=True)
    ]
    peak = peak_memory(context, seconds)
    rows.append((f"peak resident memory in {seconds} s of `go infinite`, with `Hash` 16", f"{peak:.1f} MiB"))
    caption = f"The times are of {runs} runs. Each stops a search on one or two threads after up to 200 ms."
    return table(caption, ("test", "result"), rows)
