#!/usr/bin/env python3
"""Measures Sette's speed, latency and memory. Run it on a quiet machine; docs/performance.md has the results."""

import argparse
import shlex
import statistics
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

START = (
    "position startpos moves"
    " a4=sBRB,a5=lNBB,b2=lRBN,b3=lRBN,b4=lBBN,c2=sBNN,c3=sBNB,c4=sBRN,d1=sBBN,d2=lRBR,d3=sBNN,e1=lNBB"
    " d8=lNRB,e6=sRBN,e7=sRRR,e8=sRRB,f5=sRNN,f6=lRRN,f7=lRRN,g5=sRBN,g6=lNRN,g7=lRRN,h4=lBRB,h5=sRNN"
)
Measure = Callable[[], float]


class Engine:
    def __init__(self, process: "subprocess.Popen[str]") -> None:
        self.process = process

    def tell(self, lines: str) -> None:
        print(lines, file=self.process.stdin, flush=True)

    def ask(self, lines: str, last: str) -> list[str]:
        """Returns the engine's lines, up to the first that starts with `last`."""
        self.tell(lines)
        replies = []
        for reply in self.process.stdout or ():
            if reply.startswith("info string error"):
                raise SystemExit(reply)
            replies.append(reply.strip())
            if reply.startswith(last):
                return replies
        raise SystemExit(f"{self.process.args!r} ended while answering {lines!r}")

    def seconds(self, lines: str, last: str) -> float:
        began = time.perf_counter()
        self.ask(lines, last)
        return time.perf_counter() - began

    def peak_mebibytes(self) -> float:
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(status.split("VmHWM:")[1].split()[0]) / 1024


@contextmanager
def started(command: str, **options: object) -> Iterator[Engine]:
    with subprocess.Popen(shlex.split(command), stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        engine = Engine(process)
        for name, value in options.items():
            engine.tell(f"setoption name {name} value {value}")
        engine.ask(f"uci\n{START}\nisready", "readyok")
        yield engine
        engine.tell("quit")


def perft(command: str) -> Measure:
    def millions_a_second() -> float:
        with started(command) as engine:
            began = time.perf_counter()
            leaves = int(engine.ask("go perft 7", "Nodes searched")[-1].split()[-1])
            return leaves / 1e6 / (time.perf_counter() - began)

    return millions_a_second


def search(command: str, **options: object) -> Measure:
    def millions_a_second() -> float:
        with started(command, **options) as engine:
            return 1 / engine.seconds("go nodes 1000000", "bestmove")

    return millions_a_second


def compare(title: str, first: Measure, second: Measure, rounds: int) -> None:
    """The two take turns, so that a drift in the machine's speed touches both."""
    pairs = [(first(), second()) for _ in range(rounds)]
    ours, theirs = (statistics.median(column) for column in zip(*pairs, strict=True))
    print(f"{title}: {ours:.2f} against {theirs:.2f} million a second, ratio {ours / theirs:.2f}")


def speed(args: argparse.Namespace) -> None:
    material = search(args.sette, Evaluator="material")
    if args.baseline:
        compare("perft 7, against the baseline", perft(args.sette), perft(args.baseline), args.rounds)
        compare("material, against the baseline", material, search(args.baseline), args.rounds)
        rollout, textbook = search(args.sette, Evaluator="rollout"), search(f"{args.baseline} textbook")
        compare("rollout, against baseline textbook", rollout, textbook, args.rounds)
    for name in ("material", "network"):
        usual = search(args.sette, Evaluator=name)
        compare(f"{name}, two threads against one", search(args.sette, Evaluator=name, Threads=2), usual, args.rounds)
        compare(f"{name}, AVX2 against plain", usual, search(args.sette, Evaluator=name, CPU="plain"), args.rounds)


def latency(args: argparse.Namespace) -> None:
    starts, stops = [], []
    for number in range(100):
        began = time.perf_counter()
        with started(args.sette) as engine:
            starts.append(time.perf_counter() - began)
            engine.ask(f"setoption name Threads value {1 + number % 2}\ngo infinite\nisready", "readyok")
            time.sleep(number / 500)
            stops.append(engine.seconds("stop", "bestmove"))
    for title, times in (("start to uciok and readyok", starts), ("stop to bestmove", stops)):
        print(f"{title}: median {1000 * statistics.median(times):.2f} ms, worst of 100 {1000 * max(times):.2f} ms")


def memory(args: argparse.Namespace) -> None:
    with started(args.sette, Hash=16) as engine:
        engine.tell("go infinite")
        time.sleep(60)
        engine.ask("stop", "bestmove")
        print(f"peak resident memory in 60 s with Hash 16: {engine.peak_mebibytes():.1f} MiB")


def long_search(args: argparse.Namespace) -> None:
    for nodes in (1_000_000, 4_000_000, 40_000_000):
        with started(args.sette, MultiPV=5) as engine:
            lines = [line.split() for line in engine.ask(f"go nodes {nodes}", "bestmove")[-6:-1]]
        counted = lines[0][lines[0].index("nodes") + 1]
        ranking = ", ".join(f"{words[words.index('pv') + 1]} {words[words.index('cp') + 1]}" for words in lines)
        print(f"go nodes {nodes}: counted {counted}; {ranking}")


def main() -> None:
    parts = {"speed": speed, "latency": latency, "memory": memory, "long": long_search}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sette", default="build/sette", metavar="COMMAND")
    parser.add_argument("--baseline", metavar="COMMAND", help="the baseline engine, to compare speeds with")
    parser.add_argument("--rounds", type=int, default=5, help="each speed is the median of this many runs")
    parser.add_argument("--only", choices=parts, action="append", help="run only this part")
    args = parser.parse_args()
    for name in args.only or parts:
        parts[name](args)


if __name__ == "__main__":
    main()
