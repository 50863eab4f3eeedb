"""Measures what Dask costs a match. Run it with scripts/python, on a quiet machine."""

import argparse
import json
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from statistics import fmean

from dask.system import CPU_COUNT as CORES
from distributed import Client

from sette.binary import Argument, Binary
from sette.cluster.connection import Cluster
from sette.cluster.job import Batch, Job
from sette.cluster.match import Match
from sette.cluster.pace import SECONDS_A_BATCH

ON_LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


@contextmanager
def real_cluster() -> Iterator[str]:
    with tempfile.TemporaryDirectory() as folder, ExitStack() as processes:
        contact = Path(folder, "scheduler.json")
        for role in ("scheduler", "--port", "0"), ("worker", "--no-nanny", "--nthreads", str(CORES)):
            command = [sys.executable, "-m", "dask", *role, "--scheduler-file", str(contact), *ON_LOOPBACK]
            process = processes.enter_context(subprocess.Popen(command, cwd=folder, stderr=subprocess.DEVNULL))
            processes.callback(process.terminate)
        with Client(scheduler_file=str(contact)) as client:
            client.wait_for_workers(1, timeout=60)
        yield json.loads(contact.read_text())["address"]


def games_a_second(command: Sequence[Argument], flags: Sequence[Argument]) -> float:
    """From its start to its exit."""
    with tempfile.TemporaryDirectory() as folder:
        words = [*command, *flags, "--concurrency", CORES, "--json", "--out", Path(folder, "games")]
        began = time.perf_counter()
        output = subprocess.check_output(list(map(str, words)), stderr=subprocess.DEVNULL)
        return int(json.loads(output)["games"]) / (time.perf_counter() - began)


def cost_of_a_batch(address: str, flags: Sequence[Argument], rounds: int) -> tuple[float, float]:
    """The processor seconds of the scheduler and of the client. The worker's part is played once, and then echoed."""
    count = 400
    with Cluster(address) as cluster, tempfile.TemporaryDirectory() as folder:
        with Match(cluster, Binary(), flags) as match:
            batch = match.batch(rounds, None)
            assert batch
            with match.job.run(iter([batch])) as results:
                output = next(results).output
        echo = Path(folder, "echo")
        echo.write_bytes(b"#!/bin/sh\ncat >/dev/null; exec cat $0\n" + output)
        echo.chmod(0o700)
        with Job(cluster, Binary(echo)).run(iter([Batch([], batch.data, None)] * count)) as results:
            before = cluster.client.run_on_scheduler(time.process_time), time.process_time()
            assert sum(1 for _ in results) == count
            after = cluster.client.run_on_scheduler(time.process_time), time.process_time()
    return (after[0] - before[0]) / count, (after[1] - before[1]) / count


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--nodes", type=int, default=200)
    given = parser.parse_args()
    flags: list[Argument] = ["--games", given.games, "--each", f"nodes={given.nodes}", "--seed", 1]
    lab: list[Argument] = [sys.executable, "-m", "sette", "match"]
    with real_cluster() as address:
        commands: dict[str, list[Argument]] = {
            "sette match": [Binary().path, "match"],
            "sette-lab match": lab,
            "with --scheduler": [*lab, "--scheduler", address],
        }
        speeds: dict[str, list[float]] = {name: [] for name in commands}
        for name in [*commands, *reversed(commands)]:  # there and back, so that a drift in the machine's speed cancels
            speeds[name].append(games_a_second(commands[name], flags))
        direct = fmean(speeds["sette match"])
        for name, (first, second) in speeds.items():
            print(f"{name}: {first:.2f} and {second:.2f} games a second, {50 * (first + second) / direct:.1f}%")
        rounds = max(1, round(SECONDS_A_BATCH * direct / CORES / 2))
        for part, cost in zip(("scheduler", "client"), cost_of_a_batch(address, flags, rounds), strict=True):
            fed = SECONDS_A_BATCH / cost
            print(f"A batch of {2 * rounds} games costs the {part} {1000 * cost:.1f} ms: it can feed {fed:.0f} threads")


if __name__ == "__main__":
    main()
