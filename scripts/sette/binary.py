"""Running the subcommands of the `sette` binary."""

import json
import os
import shutil
import subprocess
import sysconfig
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any

from sette.errors import SetteError

Argument = str | int | Path
Json = dict[str, Any]


class Binary:
    """The one at `path`, or else the one that $SETTE_ENGINE names, or else the wheel's own, or else the PATH's."""

    def __init__(self, path: str | Path | None = None) -> None:
        own = shutil.which("sette", path=sysconfig.get_path("scripts"))
        name = str(path or os.environ.get("SETTE_ENGINE") or own or "sette")
        found = shutil.which(name)
        if found is None:
            raise SetteError(f"cannot run the engine '{name}': build it with scripts/run, and name it with --sette")
        self.path = Path(found).absolute()

    def run(self, arguments: Sequence[Argument]) -> str:
        """Returns its standard output."""
        with self._start(arguments, subprocess.PIPE) as process:
            output, errors = process.communicate()
        if process.returncode != 0:
            raise failure(process.returncode, errors)
        return output.decode(errors="replace")

    def json(self, arguments: Sequence[Argument]) -> Any:
        return json.loads(self.run(arguments))

    def stream(self, arguments: Sequence[Argument], size: int) -> Iterator[bytes]:
        """Its standard output, in pieces of `size` bytes."""
        with tempfile.TemporaryFile() as errors, self._start(arguments, errors) as process:
            while process.stdout and len(piece := process.stdout.read(size)) == size:
                yield piece
            if process.wait() != 0:
                errors.seek(0)
                raise failure(process.returncode, errors.read())

    @contextmanager
    def _start(self, arguments: Sequence[Argument], errors: IO[bytes] | int) -> Iterator[subprocess.Popen[bytes]]:
        command = [str(word) for word in (self.path, *arguments)]
        with subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=errors) as process:
            try:
                yield process
            finally:
                process.terminate()


def failure(status: int, errors: bytes) -> SetteError:
    """The binary's last line says what it refused."""
    cause = errors.decode(errors="replace").strip().rpartition("\n")[2]
    if cause.startswith("sette: "):
        return SetteError(cause.removeprefix("sette: "))
    return SetteError(f"the engine ended with status {status}" + (f": {cause}" if cause else ""))
