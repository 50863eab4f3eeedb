"""Running the subcommands of the `sette` binary."""

import json
import os
import re
import shutil
import subprocess
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any

from sette.errors import SetteError

Argument = str | int | Path


class Binary:
    """The one at `path`, or else the one that $SETTE_ENGINE names, or else the `sette` on the PATH."""

    def __init__(self, path: str | Path | None = None) -> None:
        name = str(path or os.environ.get("SETTE_ENGINE") or "sette")
        found = shutil.which(name)
        if found is None:
            raise SetteError(f"cannot run the engine '{name}': build it with scripts/run, and name it with --engine")
        self.path = Path(found).absolute()

    def run(self, arguments: Sequence[Argument], on_games: Callable[[int], object] = lambda _games: None) -> str:
        """Returns its standard output, and tells `on_games` each count in its progress lines."""
        with tempfile.TemporaryFile() as output, self._start(arguments, output, subprocess.PIPE) as process:
            last = b""
            for last in process.stderr or ():
                if progress := re.match(rb"(\d+)/\d+ games", last):
                    on_games(int(progress[1]))
            _check(process, last)
            output.seek(0)
            return output.read().decode(errors="replace")

    def json(self, arguments: Sequence[Argument], on_games: Callable[[int], object] = lambda _games: None) -> Any:
        return json.loads(self.run(arguments, on_games))

    def stream(self, arguments: Sequence[Argument], size: int) -> Iterator[bytes]:
        """Its standard output, in pieces of `size` bytes."""
        with tempfile.TemporaryFile() as errors, self._start(arguments, subprocess.PIPE, errors) as process:
            while process.stdout and len(piece := process.stdout.read(size)) == size:
                yield piece
            process.wait()
            errors.seek(0)
            _check(process, errors.read())

    @contextmanager
    def _start(
        self, arguments: Sequence[Argument], output: IO[bytes] | int, errors: IO[bytes] | int
    ) -> Iterator[subprocess.Popen[bytes]]:
        command = [str(word) for word in (self.path, *arguments)]
        with subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=output, stderr=errors) as process:
            try:
                yield process
            finally:
                process.terminate()


def _check(process: subprocess.Popen[bytes], last_words: bytes) -> None:
    if (status := process.wait()) == 0:
        return
    cause = last_words.decode(errors="replace").strip()
    raise SetteError(cause[7:] if cause.startswith("sette: ") else f"the engine ended with status {status}")
