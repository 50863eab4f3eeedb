"""The Dask cluster, local or not."""

import itertools
import logging
import math
import time
import warnings
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import cached_property
from typing import Any

import cloudpickle
import dask
from dask.system import CPU_COUNT
from distributed import Client, LocalCluster
from distributed.comm.addressing import get_address_host_port

from sette.cluster import worker
from sette.errors import SetteError

CONNECT_TIMEOUT = 4  # seconds
THREAD_COUNT_TTL = 1  # seconds

cloudpickle.register_pickle_by_value(worker)


class Cluster:
    """The cluster whose scheduler is at `address`, or else a local one. It connects when it is first used.

    `concurrency` limits the games in play at once. The default is one for each worker thread, or locally one for
    each core that this process may use.
    """

    def __init__(self, address: str | None = None, concurrency: int | None = None) -> None:
        self.address = address
        self._concurrency = concurrency
        self._resources = ExitStack()
        self._plugin_numbers = itertools.count()
        self._threads, self._counted_at = 0, -math.inf

    def __enter__(self) -> "Cluster":
        return self

    def __exit__(self, *_: object) -> None:
        self._resources.close()

    @cached_property
    def client(self) -> Any:
        self._resources.enter_context(_quiet_dask())
        client = self._resources.enter_context(self._connect_remote() if self.address else self._start_local())
        # Closing can leave a timeout of Dask's unread, which asyncio would log whenever it is garbage-collected.
        client.loop.asyncio_loop.set_exception_handler(lambda *_: None)
        return client

    @property
    def local_threads(self) -> int:
        """The games at a time, if it is local."""
        return self._concurrency or CPU_COUNT

    def connect(self) -> None:
        """Connects now, so that a bad address fails before any file is written."""
        self.slots()

    def slots(self) -> int:
        """How many batches can run at once, as workers come and go."""
        if time.monotonic() - self._counted_at >= THREAD_COUNT_TTL:
            self._threads, self._counted_at = sum(self.client.nthreads().values()), time.monotonic()
        return min(self._threads, self._concurrency or self._threads)

    @contextmanager
    def registered(self, plugin: worker.JobPlugin) -> Iterator[str]:
        """Registers the plugin on every worker, including those that join later, and yields its name."""
        name = f"{worker.PLUGIN_PREFIX}{self.client.id}/{next(self._plugin_numbers)}"
        for old in self.client.run_on_scheduler(worker.orphaned_plugins):
            self._unregister(old)
        self.client.register_plugin(plugin, name=name)
        try:
            yield name
        finally:
            self._unregister(name)

    def _unregister(self, name: str) -> None:
        with suppress(Exception):  # the scheduler may be gone, or another client may have been first
            if self.client.status == "running":
                self.client.unregister_worker_plugin(name)

    def _connect_remote(self) -> Any:
        try:
            get_address_host_port(self.address or "")  # a Client that is given a malformed one cannot be closed
            return Client(self.address, timeout=CONNECT_TIMEOUT, set_as_default=False)
        except (OSError, ValueError) as error:
            cause = error.__cause__ or error
            raise SetteError(f"cannot reach a Dask scheduler at '{self.address}': {_first_line(cause)}") from None

    def _start_local(self) -> Any:
        """Threads are enough, since they only wait for the binary. They use no TCP, so no port accepts tasks."""
        # After a long Ctrl-Z, the scheduler would take its one worker for dead.
        self._resources.enter_context(dask.config.set({"distributed.scheduler.worker-ttl": None}))
        cluster = LocalCluster(
            processes=False,
            n_workers=1,
            threads_per_worker=self.local_threads,
            memory_limit=None,  # or it would pause when training fills this process's memory
            dashboard_address="127.0.0.1:0",
            worker_dashboard_address="127.0.0.1:0",
            scheduler_kwargs={"dashboard": False},
            dashboard=False,
            silence_logs=logging.CRITICAL,
        )
        return Client(self._resources.enter_context(cluster), set_as_default=False)


def cluster_error(error: Exception) -> SetteError:
    return SetteError(f"the cluster has failed: {_first_line(error)}")


def _first_line(error: BaseException) -> str:
    return str(error).strip().partition("\n")[0] or type(error).__name__


@contextmanager
def _quiet_dask() -> Iterator[None]:
    """Silences Dask's logs. Any failure that matters is also raised, and is reported in one line."""
    loggers = [logging.getLogger(name) for name in ("distributed", "distributed.client", "tornado.application")]
    levels = [logger.level for logger in loggers]
    with warnings.catch_warnings(), dask.config.set({"distributed.worker.profile.enabled": False}):
        warnings.filterwarnings("ignore", module="distributed")
        for logger in loggers:
            logger.setLevel(logging.CRITICAL)
        try:
            yield
        finally:
            for logger, level in zip(loggers, levels, strict=True):
                logger.setLevel(level)
