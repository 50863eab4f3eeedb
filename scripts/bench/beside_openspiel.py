"""Measures Sette beside OpenSpiel's bots. Run it with scripts/python, on a quiet machine."""

import argparse
import math
import statistics
import subprocess
import time
from collections.abc import Sequence
from typing import Any

import numpy as np
import pyspiel
from open_spiel.python.algorithms import ismcts, mcts

from sette.binary import Binary
from sette.openspiel import SetteBot

EXPLORATION = 2  # the default of OpenSpiel's own examples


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


def describe(scores: Sequence[float]) -> str:
    margin = 1.96 * statistics.stdev(scores) / math.sqrt(len(scores))
    counts = ", ".join(str(scores.count(score)) for score in (1, 0.5, 0))
    return f"{100 * statistics.fmean(scores):.1f}% ± {100 * margin:.1f} (wins, draws, losses: {counts})"


def plimil(games: int, milliseconds: int) -> None:
    """The rival's simulations are set before each game so that its steps take as long, those of its set-up too."""
    game, chance = pyspiel.load_game("sette_plimil"), np.random.RandomState()
    simulations, scores = 10, []
    simulated, steps = 0, list[float]()
    with SetteBot(game, movetime=milliseconds) as bot:
        ours = Timed(bot)
        for number in range(-2, games):
            bot.restart()
            evaluator = mcts.RandomRolloutEvaluator(1, chance)
            rival = Timed(ismcts.ISMCTSBot(game, evaluator, EXPLORATION, simulations, random_state=chance))
            score = play(game, ours, rival, number % 2)
            scores += [score] if number >= 0 else []  # two games only calibrate
            simulated += simulations * len(rival.seconds)
            steps += rival.seconds
            simulations = max(2, math.ceil(milliseconds / 1000 * simulated / sum(steps)))
    print(f"Plimil at movetime {milliseconds}: Sette scores {describe(scores)}")
    print(f"ISMCTS took {1000 * statistics.fmean(steps):.1f} ms and {simulated / len(steps):.1f} simulations a step")


def connect_four(games: int, simulations: int) -> None:
    game = pyspiel.load_game("connect_four")
    program = Binary().path.with_name("connect_four")
    subprocess.run(
        ["cmake", "--build", program.parent, "--target", program.name], check=True, stdout=subprocess.DEVNULL
    )

    def rival(simulations: int) -> Any:
        return pyspiel.MCTSBot(
            game, pyspiel.RandomRolloutEvaluator(1, 1), EXPLORATION, simulations, 1000, True, 1, False
        )

    with subprocess.Popen([program], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        # From the start neither can stop early with a proof. Our time includes the pipe.
        count = 100_000
        bot = OurConnectFour(process, count)
        racers = Timed(bot), Timed(rival(count))
        for racer in racers * 9:
            racer.step(game.new_initial_state())
        assert bot.simulated == 9 * count
        our_speed, their_speed = (count / statistics.median(racer.seconds) for racer in racers)
        print(f"{our_speed:,.0f} simulations a second against {their_speed:,.0f}: {our_speed / their_speed:.1f} times")
        ours, theirs = OurConnectFour(process, simulations), rival(simulations)
        print(f"At {simulations} simulations each: {describe([play(game, ours, theirs, n % 2) for n in range(games)])}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=("plimil", "connect_four"))
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--movetime", type=int, default=50, help="milliseconds, in Plimil")
    parser.add_argument("--simulations", type=int, default=1000, help="in Connect Four")
    flags = parser.parse_args()
    if flags.game == "plimil":
        plimil(flags.games, flags.movetime)
    else:
        connect_four(flags.games, flags.simulations)
