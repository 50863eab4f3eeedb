"""The files of a run. They are written so that a kill at any moment loses nothing."""

import codecs
import fcntl
import json
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from sette.errors import SetteError


def write_atomically(path: Path, content: bytes) -> None:
    """A crash or a power cut leaves either the old content or the new."""
    temporary = path.with_name(path.name + ".part")
    with _writing(path):
        try:
            _write_and_sync(temporary, "wb", content)
            temporary.replace(path)
        finally:
            temporary.unlink(missing_ok=True)


def append_durably(path: Path, content: bytes) -> None:
    with _writing(path):
        _write_and_sync(path, "ab", content)


def _write_and_sync(path: Path, mode: str, content: bytes) -> None:
    with path.open(mode) as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    """Names the file in any error of the block, and afterwards syncs its entry in its folder."""
    try:
        yield
    except OSError as error:
        raise SetteError(f"cannot write to '{path}': {error.strerror}") from None
    with suppress(OSError), _open_folder(path.parent) as folder:  # not every folder can be read, or synced
        os.fsync(folder)


@contextmanager
def _open_folder(folder: Path) -> Iterator[int]:
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        yield descriptor
    finally:
        os.close(descriptor)


def read_text(path: Path) -> str:
    """Reads UTF-8, with or without a byte-order mark, or UTF-16 with one."""
    content = path.read_bytes()
    is_utf16 = content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    return content.decode("utf-16" if is_utf16 else "utf-8-sig", errors="replace")


def safe_file_name(text: str) -> str:
    return re.sub(r"[^\w-]", "_", text)


def save_state(path: Path, version: int, state: dict[str, Any]) -> None:
    write_atomically(path, json.dumps({"format": version, **state}, indent=1).encode())


@contextmanager
def load_state(path: Path, newest_version: int) -> Iterator[Any]:
    """Yields the file's JSON. A missing key or a wrong type within the block is reported as a corrupt file."""
    try:
        state = json.loads(path.read_bytes())
        if state["format"] not in range(1, newest_version + 1):
            raise SetteError(f"file '{path}' has format {state['format']}, and this reads up to {newest_version}")
        yield state
    except (ValueError, KeyError, TypeError) as error:
        raise SetteError(f"file '{path}' is corrupt: {error}") from None


def require_parent(path: Path) -> None:
    if not path.parent.is_dir():
        raise SetteError(f"cannot write to '{path}': its folder does not exist")


def require_new(out: Path) -> None:
    if out.exists():
        raise SetteError(f"'{out}' exists; choose another --out")
    require_parent(out)


def require_empty(folder: Path, kind_of_run: str) -> None:
    if any(path.suffix != ".part" for path in folder.iterdir()):
        raise SetteError(f"'{folder}' holds files, but no {kind_of_run}; choose another --dir")


@contextmanager
def lock_folder(folder: Path) -> Iterator[None]:
    """Makes the folder if need be, and keeps other runs out of it."""
    folder.mkdir(parents=True, exist_ok=True)
    with _open_folder(folder) as descriptor:
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise SetteError(f"another run is using '{folder}'") from None
        yield
