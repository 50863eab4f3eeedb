"""Sette beside OpenSpiel's bots."""

import math
import statistics
import subprocess
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib.metadata import version
from typing import Any

import numpy as np
import pyspiel
from open_spiel.python.algorithms import ismcts, mcts

from bench.context import Context
from bench.matches import share
from bench.page import table
from sette.openspiel import SetteBot

EXPLORATION = 2  # the default of OpenSpiel's own examples
OPENSPIEL = f"OpenSpiel {version('open_spiel')}"
RESULT = "Sette's wins, draws, losses", "its score"


class Timed:
    """A bot, and the seconds of each of its steps."""

    def __init__(self, bot: Any) -> None:
        self.bot = bot
        self.seconds: list[float] = []

    def step(self, state: Any) -> int:
        began = time.perf_counter()
        action: int = self.bot.step(state)
        self.seconds.append(time.perf_counter() - began)
        return action


class OurConnectFour:
    """tests/search/connect_four.cpp"""

    def __init__(self, process: "subprocess.Popen[str]", simulations: int) -> None:
        self.process, self.simulations = process, simulations
        self.seed = self.simulated = 0

    def step(self, state: Any) -> int:
        assert self.process.stdin and self.process.stdout
        self.seed += 1
        print(self.simulations, self.seed, *state.history(), file=self.process.stdin, flush=True)
        column, simulated = map(int, self.process.stdout.readline().split())
        self.simulated += simulated
        return column


def play(game: Any, ours: Any, theirs: Any, our_seat: int) -> float:
    state = game.new_initial_state()
    while not state.is_terminal():
        state.apply_action((ours if state.current_player() == our_seat else theirs).step(state))
    return float(state.returns()[our_seat] + 1) / 2


def describe(scores: Sequence[float]) -> tuple[str, str]:
    """The cells under RESULT."""
    margin = 1.96 * statistics.stdev(scores) / math.sqrt(len(scores))
    counts = ", ".join(str(scores.count(score)) for score in (1, 0.5, 0))
    return counts, share({"share": 100 * statistics.fmean(scores), "share_margin": 100 * margin})


def against_ismcts(context: Context) -> str:
    """The rival's simulations are set before each game so that its steps take as long, those of its set-up too."""
    game, chance = pyspiel.load_game("sette_plimil"), np.random.RandomState()
    games, milliseconds = context.games(20), 20
    simulations, scores = 10, []
    simulated, steps = 0, list[float]()
    with SetteBot(game, movetime=milliseconds) as bot:
        for number in range(-2, games):
            bot.restart()
            evaluator = mcts.RandomRolloutEvaluator(1, chance)
            rival = Timed(ismcts.ISMCTSBot(game, evaluator, EXPLORATION, simulations, random_state=chance))
            score = play(game, bot, rival, number % 2)
            scores += [score] if number >= 0 else []  # two games only calibrate
            simulated += simulations * len(rival.seconds)
            steps += rival.seconds
            simulations = max(2, math.ceil(milliseconds / 1000 * simulated / sum(steps)))
    effort = f"{1000 * statistics.fmean(steps):.1f} ms, {simulated / len(steps):.1f} simulations"
    caption = f"Sette plays Plimil at `movetime {milliseconds}` against the Python ISMCTS bot of {OPENSPIEL}."
    return table(caption, ("a step of that bot", *RESULT), [(effort, *describe(scores))])


@contextmanager
def our_connect_four(context: Context, simulations: int) -> Iterator[OurConnectFour]:
    program = context.programs["connect_four"]
    with subprocess.Popen([program], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        yield OurConnectFour(process, simulations)


def their_connect_four(game: Any, simulations: int) -> Any:
    evaluator, mebibytes, solve, seed, verbose = pyspiel.RandomRolloutEvaluator(1, 1), 1000, True, 1, False
    return pyspiel.MCTSBot(game, evaluator, EXPLORATION, simulations, mebibytes, solve, seed, verbose)


def connect_four_speed(context: Context) -> str:
    """From the start neither can stop early with a proof. Our time includes the pipe."""
    game, count, runs = pyspiel.load_game("connect_four"), context.count(100_000), context.count(5)
    with our_connect_four(context, count) as bot:
        racers = Timed(bot), Timed(their_connect_four(game, count))
        for racer in racers * runs:
            racer.step(game.new_initial_state())
    assert bot.simulated == runs * count
    ours, theirs = (count / statistics.median(racer.seconds) for racer in racers)
    caption = (
        f"Sette's searcher and the C++ MCTS bot of {OPENSPIEL} take turns to run {count:,} simulations from the empty"
        f" board, for the median of {runs} runs."
    )
    row = f"{round(ours, -2):,.0f}", f"{round(theirs, -2):,.0f}", f"{ours / theirs:.1f}"
    return table(caption, ("Sette's simulations a second", "OpenSpiel's", "ratio"), [row])


def connect_four_match(context: Context) -> str:
    game, simulations = pyspiel.load_game("connect_four"), 1000
    with our_connect_four(context, simulations) as ours:
        theirs = their_connect_four(game, simulations)
        scores = [play(game, ours, theirs, number % 2) for number in range(context.games(300))]
    caption = f"Sette's searcher plays the C++ MCTS bot of {OPENSPIEL}, and both are seeded."
    return table(caption, ("simulations a move, for each", *RESULT), [(f"{simulations:,}", *describe(scores))])
