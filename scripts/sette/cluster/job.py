"""A stream of batches, each of which is one run of the binary on some worker."""

import queue
import uuid
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, TypeVar

from sette.binary import Argument, Binary, exit_error
from sette.cluster import worker
from sette.cluster.connection import Cluster, cluster_error
from sette.errors import SetteError
from sette.progress import log

Tag = TypeVar("Tag")

MAX_PENDING_PER_SLOT = 8  # bounds the finished batches that wait behind a slow one


@dataclass(frozen=True)
class Batch(Generic[Tag]):
    arguments: list[Argument]
    data: bytes  # its standard input
    tag: Tag  # the caller's own data: it is not sent, and is returned with the result


@dataclass(frozen=True)
class Result(Generic[Tag]):
    output: bytes
    seconds: float
    tag: Tag


class Job:
    def __init__(self, cluster: Cluster, binary: Binary) -> None:
        self.cluster = cluster
        self._binary = binary
        self._remote_paths: dict[Path, str] = {}
        self._program = self.upload(binary.path)

    @property
    def is_remote(self) -> bool:
        return self.cluster.address is not None

    def upload(self, file: Path) -> str:
        """Returns the path at which workers will find the file. Call it before `run`, which sends the files."""
        if not self.is_remote:
            return str(file.absolute())
        return self._remote_paths.setdefault(file.resolve(), f"./{len(self._remote_paths)}/{file.name}")

    @contextmanager
    def run(self, batches: Iterator[Batch[Tag]], timed: bool = False) -> Iterator[Iterator[Result[Tag]]]:
        """Submits a batch whenever a worker is free. With `timed`, clocks are scaled to each worker's speed.

        Results are yielded once each, in the order of submission, so a run that stops early is not biased towards
        short games. Leaving the context cancels the unfinished batches.
        """
        files = {remote_path: file.read_bytes() for file, remote_path in self._remote_paths.items()}
        with _dask_errors_translated(self.cluster):
            client = self.cluster.client
            speed = worker.bench_speed(self._binary.run(["bench"]).encode()) if timed and self.is_remote else None
            with self.cluster.registered(worker.JobPlugin(self._program, files, speed)) as plugin:
                stream = _OrderedResults(self.cluster, plugin, batches)
                try:
                    yield stream.results()
                finally:
                    if client.status == "running":
                        client.cancel([future for future, _ in stream.pending])


@contextmanager
def _dask_errors_translated(cluster: Cluster) -> Iterator[None]:
    try:
        yield
    except SetteError:
        raise
    except Exception as error:
        if type(error).__module__.startswith("distributed") or cluster.client.status != "running":
            raise cluster_error(error) from None
        raise


class _OrderedResults(Generic[Tag]):
    def __init__(self, cluster: Cluster, plugin: str, batches: Iterator[Batch[Tag]]) -> None:
        self._cluster, self._task, self._batches = cluster, worker.batch_runner(plugin), batches
        self.pending: deque[tuple[Any, Tag]] = deque()
        self._finished: queue.SimpleQueue[object] = queue.SimpleQueue()
        self._running = 0
        self._exhausted = self._has_no_workers = False

    def results(self) -> Iterator[Result[Tag]]:
        self._fill_slots()
        while self.pending or not self._exhausted:
            if self.pending and self.pending[0][0].done():
                yield self._collect()
            else:
                with suppress(queue.Empty):
                    self._finished.get(timeout=1)
                    self._running -= 1
            self._fill_slots()

    def _fill_slots(self) -> None:
        while not self._finished.empty():
            self._finished.get()
            self._running -= 1
        slots = self._cluster.slots()
        if slots == 0 and not self._has_no_workers:
            log("Waiting for a worker to join the cluster")
        self._has_no_workers = slots == 0
        while (
            not self._exhausted
            and self._running < max(slots, 1)
            and len(self.pending) < MAX_PENDING_PER_SLOT * max(slots, 1)
        ):
            if batch := next(self._batches, None):
                self._submit(batch)
            self._exhausted = batch is None

    def _submit(self, batch: Batch[Tag]) -> None:
        words = [str(word) for word in batch.arguments]
        key = f"sette-{uuid.uuid4().hex}"  # equal batches must not share a result
        future = self._cluster.client.submit(self._task, words, batch.data, key=key)
        future.add_done_callback(lambda _: self._finished.put(None))
        self.pending.append((future, batch.tag))
        self._running += 1

    def _collect(self) -> Result[Tag]:
        future, tag = self.pending[0]
        try:
            status, output, errors, seconds = future.result()
        except Exception as error:  # a worker can raise anything
            raise cluster_error(error) from None
        self.pending.popleft()
        if status != 0:
            raise exit_error(status, errors)
        return Result(output, seconds, tag)
