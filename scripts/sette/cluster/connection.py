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

SECONDS_TO_CONNECT = 4
SECONDS_BETWEEN_COUNTS = 1

cloudpickle.register_pickle_by_value(worker)


class Cluster:
    """The one at `address`, or else this machine. It connects when it is first used.

    `concurrency` is the most games at a time; without it, there is one for each core or worker thread.
    """

    def __init__(self, address: str | None = None, concurrency: int | None = None) -> None:
        self.address = address
        self._concurrency = concurrency
        self._resources = ExitStack()
        self._kits = itertools.count()
        self._threads, self._counted = 0, -math.inf

    def __enter__(self) -> "Cluster":
        return self

    def __exit__(self, *_: object) -> None:
        self._resources.close()

    @cached_property
    def client(self) -> Any:
        self._resources.enter_context(_quiet_dask())
        return self._resources.enter_context(self._join() if self.address else self._start())

    def connect(self) -> None:
        """Finds out now whether it can be reached."""
        self.slots()

    def slots(self) -> int:
        """How many batches can run at once, as workers come and go."""
        if time.monotonic() - self._counted >= SECONDS_BETWEEN_COUNTS:
            self._threads, self._counted = sum(self.client.nthreads().values()), time.monotonic()
        return min(self._threads, self._concurrency or self._threads)

    @contextmanager
    def equipped(self, kit: worker.Kit) -> Iterator[str]:
        """Gives the kit to every worker, those who join later too, and yields its name."""
        name = f"{worker.KIT_PREFIX}{self.client.id}/{next(self._kits)}"
        for old in self.client.run_on_scheduler(worker.abandoned_kits):
            self._withdraw(old)
        self.client.register_plugin(kit, name=name)
        try:
            yield name
        finally:
            self._withdraw(name)

    def _withdraw(self, kit: str) -> None:
        with suppress(Exception):  # the scheduler may be gone, or another client may have been first
            if self.client.status == "running":
                self.client.unregister_worker_plugin(kit)

    def _join(self) -> Any:
        try:
            get_address_host_port(self.address or "")  # a Client that is given a malformed one cannot be closed
            return Client(self.address, timeout=SECONDS_TO_CONNECT, set_as_default=False)
        except (OSError, ValueError) as error:
            cause = error.__cause__ or error
            raise SetteError(f"cannot reach a Dask scheduler at '{self.address}': {_one_line(cause)}") from None

    def _start(self) -> Any:
        """Its threads only wait for the binary. They talk within this process, so no port takes tasks."""
        cluster = LocalCluster(
            processes=False,
            n_workers=1,
            threads_per_worker=self._concurrency or CPU_COUNT,
            memory_limit=None,  # or it would pause when training fills this process's memory
            dashboard_address="127.0.0.1:0",
            worker_dashboard_address="127.0.0.1:0",
            scheduler_kwargs={"dashboard": False},
            dashboard=False,
            silence_logs=logging.CRITICAL,
        )
        return Client(self._resources.enter_context(cluster), set_as_default=False)


def cluster_failure(error: Exception) -> SetteError:
    return SetteError(f"the cluster has failed: {_one_line(error)}")


def _one_line(error: BaseException) -> str:
    return str(error).strip().partition("\n")[0] or type(error).__name__


@contextmanager
def _quiet_dask() -> Iterator[None]:
    """What matters is raised, and is then told in one line."""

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
