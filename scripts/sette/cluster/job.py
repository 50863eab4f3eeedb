"""A stream of batches, each of which is one run of the binary on some worker."""

import queue
import uuid
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, TypeVar

from sette.binary import Argument, Binary, failure
from sette.cluster import worker
from sette.cluster.connection import Cluster, cluster_failure
from sette.errors import SetteError
from sette.progress import say

Note = TypeVar("Note")

MOST_WAITING = 8  # finished batches for each slot, behind one that is slow


@dataclass(frozen=True)
class Batch(Generic[Note]):
    arguments: list[Argument]
    data: bytes  # its standard input
    note: Note  # stays here, and comes back with the result


@dataclass(frozen=True)
class Result(Generic[Note]):
    output: bytes
    seconds: float
    note: Note


class Job:
    def __init__(self, cluster: Cluster, binary: Binary) -> None:
        self.cluster = cluster
        self._binary = binary
        self._places: dict[Path, str] = {}
        self._program = self.send(binary.path)

    @property
    def is_remote(self) -> bool:
        return self.cluster.address is not None

    def send(self, file: Path) -> str:
        """Returns the path that workers will find it at. It must be called before `run`."""
        if not self.is_remote:
            return str(file.absolute())
        return self._places.setdefault(file.resolve(), f"./{len(self._places)}/{file.name}")

    @contextmanager
    def run(self, batches: Iterator[Batch[Note]], timed: bool = False) -> Iterator[Iterator[Result[Note]]]:
        """Draws a batch whenever a worker is free, and scales clocks if they are `timed`.

        The results come once each and in the order of the batches, so that wherever a run stops, short games have
        not been favoured. Leaving the context drops those that are still out.
        """
        files = {place: file.read_bytes() for file, place in self._places.items()}
        with _told_in_one_line(self.cluster):
            client = self.cluster.client
            speed = worker.bench_speed(self._binary.run(["bench"]).encode()) if timed and self.is_remote else None
            with self.cluster.equipped(worker.Kit(self._program, files, speed)) as kit:
                stream = _Stream(self.cluster, kit, batches)
                try:
                    yield stream.results()
                finally:
                    if client.status == "running":
                        client.cancel([future for future, _ in stream.pending])


@contextmanager
def _told_in_one_line(cluster: Cluster) -> Iterator[None]:
    try:
        yield
    except SetteError:
        raise
    except Exception as error:
        if type(error).__module__.startswith("distributed") or cluster.client.status != "running":
            raise cluster_failure(error) from None
        raise


class _Stream(Generic[Note]):
    def __init__(self, cluster: Cluster, kit: str, batches: Iterator[Batch[Note]]) -> None:
        self._cluster, self._task, self._batches = cluster, worker.batch_runner(kit), batches
        self.pending: deque[tuple[Any, Note]] = deque()
        self._finished: queue.SimpleQueue[object] = queue.SimpleQueue()
        self._running = 0
        self._exhausted = self._starved = False

    def results(self) -> Iterator[Result[Note]]:
        self._top_up()
        while self.pending or not self._exhausted:
            if self.pending and self.pending[0][0].done():
                yield self._collect()
            else:
                with suppress(queue.Empty):
                    self._finished.get(timeout=1)
                    self._running -= 1
            self._top_up()

    def _top_up(self) -> None:
        while not self._finished.empty():
            self._finished.get()
            self._running -= 1
        slots = self._cluster.slots()
        if slots == 0 and not self._starved:
            say("Waiting for a worker to join the cluster")
        self._starved = slots == 0
        while (
            not self._exhausted and self._running < max(slots, 1) and len(self.pending) < MOST_WAITING * max(slots, 1)
        ):
            if batch := next(self._batches, None):
                self._submit(batch)
            self._exhausted = batch is None

    def _submit(self, batch: Batch[Note]) -> None:
        words = [str(word) for word in batch.arguments]
        key = f"sette-{uuid.uuid4().hex}"  # equal batches must not share a result
        future = self._cluster.client.submit(self._task, words, batch.data, key=key)
        future.add_done_callback(lambda _: self._finished.put(None))
        self.pending.append((future, batch.note))
        self._running += 1

    def _collect(self) -> Result[Note]:
        future, note = self.pending[0]
        try:
            status, output, errors, seconds = future.result()
        except Exception as error:  # a worker can raise anything
            raise cluster_failure(error) from None
        self.pending.popleft()
        if status != 0:
            raise failure(status, errors)
        return Result(output, seconds, note)
