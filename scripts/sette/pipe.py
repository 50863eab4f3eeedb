"""Sending lines to an engine's process, and receiving them with a timeout."""

import queue
import subprocess
import threading
from collections.abc import Sequence
from contextlib import suppress

from sette.errors import SetteError


class LinePipe:
    def __init__(self, command: Sequence[str]) -> None:
        self._name = command[0]
        try:
            self._process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        except OSError as error:
            raise SetteError(f"cannot run the engine '{self._name}': {error.strerror}") from None
        self._lines: queue.SimpleQueue[str | None] = queue.SimpleQueue()
        threading.Thread(target=self._read, daemon=True).start()

    def send(self, line: str) -> None:
        if "\n" in line or "\r" in line:
            raise SetteError(f"{line!r} holds a line break")
        assert self._process.stdin
        try:
            self._process.stdin.write(line.encode(errors="surrogateescape") + b"\n")
            self._process.stdin.flush()
        except (OSError, ValueError):
            raise SetteError(f"the engine '{self._name}' has ended") from None

    def receive(self, timeout: float | None) -> str:
        try:
            line = self._lines.get(timeout=timeout)
        except queue.Empty:
            self.close()  # a late answer would be taken for the next one
            raise SetteError(f"the engine '{self._name}' did not answer within {timeout} s") from None
        if line is None:
            self._lines.put(None)
            raise SetteError(f"the engine '{self._name}' has ended")
        return line

    def close(self) -> None:
        assert self._process.stdin
        with suppress(SetteError):
            self.send("quit")
        with suppress(OSError):
            self._process.stdin.close()
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(1)
        self._process.kill()
        self._process.wait()

    def _read(self) -> None:
        assert self._process.stdout
        with self._process.stdout as output:
            for line in output:
                self._lines.put(" ".join(line.decode(errors="replace").split()))
        self._lines.put(None)
