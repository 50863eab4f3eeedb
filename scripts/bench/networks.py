"""The built-in Plimil network beside earlier ones, which come from git's history."""

import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from bench.context import CORES, BenchmarkError, Context
from bench.matches import ADJUDICATION, elo, play_cleanly, play_seeded
from bench.page import table
from sette.training.network import Network

ROOT = Path(__file__).parents[2]
BUILT_IN = "search/plimil/built-in.net"
RELEASE = "54a307a"
WITHOUT_BELIEF = "ddd94cf"  # the last network of format 2
HOURS_OF_TRAINING = {RELEASE: 0, WITHOUT_BELIEF: 1.5, "4e4e18a": 3.5, "1ae17dd": 5}  # of two cores
BOOK_INPUTS = slice(-9, None)  # the first that inputs_2.hpp adds to the last plane, which are its highest bits


@contextmanager
def network_of(commit: str) -> Iterator[Path]:
    shown = subprocess.run(["git", "-C", ROOT, "show", f"{commit}:{BUILT_IN}"], capture_output=True, check=False)
    if shown.returncode:
        raise BenchmarkError(f"git cannot show the network of {commit}: {shown.stderr.decode().strip()}")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, f"{commit}.net")
        path.write_bytes(shown.stdout)
        yield path


def training_curve(context: Context) -> str:
    """The opponent has no part in the training, unlike the network before."""
    games, rows = context.games(600), []
    release = ["--engine", f"cmd={context.programs['release']}", "nodes=300", "--each", "option.Lookahead=1"]
    for commit, hours in HOURS_OF_TRAINING.items():
        with network_of(commit) as network:
            flags = ["--engine", f"option.EvalFile={network}", "nodes=100", *release]
            results = [play_seeded(context, games, [*flags, *setups]) for setups in ([], ["--setups", "random"])]
        rows.append((hours, commit, *map(elo, results)))
    caption = (
        "Each cell is `sette match --engine option.EvalFile=NETWORK nodes=100 --engine cmd=RELEASE nodes=300 --each"
        f" option.Lookahead=1 --games {games} --seed 1`."
    )
    return table(caption, ("hours of training", "the network of commit", "Elo", "with `--setups random`"), rows)


def book_endings(context: Context) -> str:
    games, each = context.games(1000), ["--variant", "plimil-book", "--each", "nodes=200", "option.Lookahead=1"]
    blind, rows = Network.load(ROOT / BUILT_IN), []
    blind.weights["first"][BOOK_INPUTS] = 0
    with network_of(RELEASE) as path:
        others = {
            "that of 0.1.0, which never played by the book": Network.load(path),
            "the built-in one, without the inputs that tell it the rule": blind,
        }
        for title, network in others.items():
            replace(network, trained_on=blind.trained_on).save(path)  # or the engine would prefer its built-in one
            engines = ["--engine", "name=sette", "--engine", f"option.EvalFile={path}"]
            rows.append((title, elo(play_seeded(context, games, [*engines, *each]))))
    caption = (
        "Each row is `sette match --engine name=sette --engine option.EvalFile=NETWORK"
        f" {' '.join(each)} --games {games} --seed 1`."
    )
    return table(caption, ("the other network", "Elo"), rows)


def belief_matches(context: Context) -> str:
    rows = []
    with network_of(WITHOUT_BELIEF) as network:
        engines = ["--engine", "name=sette", "--engine", f"option.EvalFile={network}", *ADJUDICATION]
        for limit, usual in ("st=0.02", 600), ("st=0.1", 200):
            games = context.games(usual)
            rows.append((f"`{limit}`", games, elo(play_cleanly(context, games, [*engines, "--each", limit]))))
    caption = (
        f"Each row is `sette match --engine name=sette --engine option.EvalFile=NETWORK {' '.join(ADJUDICATION)} --each"
        f" LIMIT --concurrency {CORES}`, with the network of commit {WITHOUT_BELIEF}."
    )
    return table(caption, ("limit", "games", "Elo"), rows)
