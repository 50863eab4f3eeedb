#!/usr/bin/env python3
"""Measures how time and memory grow with the size of each kind of input: benchmark_limits.py [SETTE]."""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any
from urllib.request import ProxyHandler, Request, build_opener

SETTE = str(Path(sys.argv[1] if len(sys.argv) > 1 else "build/sette").absolute())
ENDLESS = "[endless:jungle]\nturn_limit = 10000\n"
REPEATS = 5

Cost = tuple[float, int]  # seconds, and the peak of resident memory in KiB


def peak_of(pid: int) -> int:
    return int(Path(f"/proc/{pid}/status").read_text().partition("VmHWM:")[2].split()[0])


def cost_of_commands(commands: str) -> Cost:
    with subprocess.Popen([SETTE], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as engine:
        assert engine.stdin and engine.stdout
        seconds = 0.0
        for lines in ("", commands):  # the first waits for it to start
            began = time.perf_counter()
            print(f"{lines}\nquery gameover", file=engine.stdin, flush=True)
            answer = engine.stdout.readline()
            assert answer == "response false\n", answer
            seconds = time.perf_counter() - began
        return seconds, peak_of(engine.pid)


def cost_of_running(*arguments: str) -> Cost:
    began, peak = time.perf_counter(), 0
    with subprocess.Popen([SETTE, *arguments], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        while process.poll() is None:
            with suppress(IndexError):  # it has just ended
                peak = peak_of(process.pid)
            time.sleep(0.001)
    assert process.returncode == 0
    return time.perf_counter() - began, peak


def written(name: str, text: str) -> str:
    Path(name).write_text(text)
    return name


def tiger_walk(turns: int) -> str:
    return "roll:1111 wait wait t+1 " * turns


def stored_game() -> dict[str, Any]:
    if not Path("one").exists():
        cost_of_running("match", "--each", "nodes=5", "--games", "1", "--out", "one")
    return dict(json.loads(Path("one").read_text()))


def move_list(tokens: int) -> Cost:
    choose = f"setoption name VariantPath value {written('v', ENDLESS)}\nsetoption name UCI_Variant value endless"
    return cost_of_commands(f"{choose}\nposition startpos moves {tiger_walk(tokens // 4)}")


def variant_file(sections: int) -> Cost:
    chain = "".join(f"[v{i}:v{i + 1}]\nply_limit = {i + 1}\n" for i in range(sections - 1))
    return cost_of_commands("setoption name VariantPath value " + written("v", f"{chain}[v{sections - 1}:plimil]"))


def record_file(games: int) -> Cost:
    game = stored_game()
    lines = (json.dumps({**game, "game": i + 1, "pair": i // 2 + 1}) + "\n" for i in range(games))
    return cost_of_running("stats", written("records", "".join(lines)))


def record(moves: int) -> Cost:
    game = {**stored_game(), "moves": [{"player": 1, "move": "c3e5:lB", "time": 0.5}] * moves}
    return cost_of_running("stats", written("record", json.dumps(game)))


def setup_file(pairs: int) -> Cost:
    pair = " ".join(turn["move"] for turn in stored_game()["setups"])
    return cost_of_running("match", "--each", "nodes=1", "--games", "1", "--setups", written("s", f"{pair}\n" * pairs))


def request(tokens: int) -> Cost:
    body = json.dumps({"variant": "endless", "variant_text": ENDLESS, "text": tiger_walk(tokens // 4)}).encode()
    command = [SETTE, "gui", "--port", "0", "--no-browser", "--state", tempfile.mkdtemp(dir=".")]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        assert server.stdout
        try:
            link = server.stdout.readline().split()[-1]
            began = time.perf_counter()
            opening = Request(link + "api/open", body, {"Content-Type": "application/json"})
            assert b'"answer"' in build_opener(ProxyHandler({})).open(opening).read()
            return time.perf_counter() - began, peak_of(server.pid)
        finally:
            server.terminate()


JOBS: dict[str, tuple[Callable[[int], Cost], int]] = {
    "tokens in a `position` line": (move_list, 3600),
    "variants, each the parent of the next": (variant_file, 100),
    "pairs of set-ups in a file": (setup_file, 5000),
    "moves in one record": (record, 10_000),
    "games in a file of records": (record_file, 1000),
    "tokens in a request to the GUI": (request, 3600),
}

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        for name, (job, size) in JOBS.items():
            costs = [min(job(count) for _ in range(REPEATS)) for count in (size, 10 * size)]
            cells = [f"{1000 * seconds:.0f} ms, {peak / 1024:.0f} MiB" for seconds, peak in costs]
            print(f"| {size:,} {name} | {cells[0]} | {cells[1]} |", flush=True)
