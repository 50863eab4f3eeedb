#!/usr/bin/env python3
"""Checks every #include against the layers that docs/architecture.md describes, and that no folder is a heap."""

import re
import subprocess
import sys
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

ROOT = Path(__file__).resolve().parent.parent
MAX_FILES_IN_FOLDER = 25


@dataclass(frozen=True)
class Layer:
    uses: tuple[str, ...] = ()  # and so all that those use
    libraries: tuple[str, ...] = ()  # the starts of the headers that it may include, beyond C++'s own
    may_block: bool = False  # whether it may have threads, locks, files and streams


# A file belongs to the longest of these paths that it starts with.
LAYERS = {
    "engine/util/": Layer(libraries=("nlohmann/", "boost/locale/", "immintrin.h", "wasm_simd128.h")),
    "engine/": Layer(("engine/util/",)),
    "search/": Layer(("engine/",), ("boost/align/", "boost/crc.hpp", "cpuid.h", "arm_neon.h"), may_block=True),
    "search/training/": Layer(("search/",), may_block=True),
    "protocol/os/": Layer(("engine/util/",), ("",), may_block=True),
    "protocol/wire/": Layer(("engine/",), ("boost/locale/", "fmt/")),
    "protocol/wire/traffic_log": Layer(("protocol/wire/",), ("spdlog/",), may_block=True),
    "protocol/uci/": Layer(("protocol/os/", "protocol/wire/traffic_log", "search/"), may_block=True),
    "protocol/training/": Layer(("protocol/os/", "search/training/"), may_block=True),
    "protocol/client/": Layer(("protocol/os/", "protocol/wire/traffic_log"), may_block=True),
    "protocol/referee/": Layer(("protocol/wire/",)),
    "protocol/match/": Layer(("protocol/client/", "protocol/match/stats/"), ("sha2.h",), may_block=True),
    "protocol/match/stats/": Layer(("protocol/referee/",)),
    "protocol/check/": Layer(("protocol/match/",), may_block=True),
    "protocol/gui/store/": Layer(("protocol/referee/",)),
    "protocol/gui/session/": Layer(("protocol/gui/store/",)),
    "protocol/gui/desktop/": Layer(("protocol/gui/session/", "protocol/client/"), may_block=True),
    "protocol/gui/http/": Layer(("protocol/gui/desktop/",), ("boost/beast/http/",), may_block=True),
    "protocol/gui/browser/": Layer(("protocol/gui/session/",)),
    "protocol/web/": Layer(("protocol/uci/",), may_block=True),
    "protocol/analysis/": Layer(("protocol/match/", "protocol/gui/session/", "search/"), may_block=True),
    "protocol/cli/": Layer(
        ("protocol/uci/", "protocol/training/", "protocol/check/", "protocol/gui/http/", "protocol/analysis/"),
        ("boost/program_options/",),
        may_block=True,
    ),
    "scripts/sette/native/": Layer(("search/",), ("nanobind/",)),
}
GAMES = ("plimil", "jungle")
GAME_LISTS = ("engine/games.cpp", "search/games.cpp", "scripts/sette/native/games.cpp")
SYSTEM_HEADERS = ("csignal", "cstdio")  # those of C++ that are the operating system's in all but name
BLOCKING_HEADERS = re.compile(r"thread|mutex|atomic|condition_variable|future|filesystem|[a-z]*stream")


def layer_of(path: str) -> str:
    return max((layer for layer in LAYERS if path.startswith(layer)), key=len, default="")


def usable_from(layer: str) -> set[str]:
    return {layer}.union(*(usable_from(lower) for lower in LAYERS[layer].uses))


def game_of(path: str) -> str | None:
    return next((game for game in GAMES if f"/{game}/" in path), None)


def fault_in_library_include(layer: str, header: str) -> str | None:
    if ("." in header or header in SYSTEM_HEADERS) and not header.startswith(LAYERS[layer].libraries):
        return f"{layer} may not use it; calls to the operating system belong in protocol/os/"
    if BLOCKING_HEADERS.fullmatch(header) and not LAYERS[layer].may_block:
        return f"{layer} has no threads, files or streams"
    if header in ("chrono", "ctime") and layer == "engine/":
        return "the rules have no clocks"
    return None


def fault_in_own_include(path: str, target: str) -> str | None:
    if layer_of(target) not in usable_from(layer_of(path)):
        return f"{layer_of(path)} may not include it"
    if game_of(target) not in (None, game_of(path)) and path not in GAME_LISTS:
        return "only a game's own files and the lists of games may name it"
    return None


def faults_in_source(path: str, text: str) -> Iterator[str]:
    if not layer_of(path):
        yield f"{path}: it is in no layer"
        return
    for bracket, name in re.findall(r'^#include ([<"])([^>"]+)', text, re.MULTILINE):
        fault = fault_in_library_include(layer_of(path), name) if bracket == "<" else fault_in_own_include(path, name)
        if fault:
            yield f"{path}: {name}: {fault}"


def faults_in_folders(paths: list[str]) -> Iterator[str]:
    for folder, count in Counter(PurePosixPath(path).parent for path in paths).items():
        if count > MAX_FILES_IN_FOLDER:
            yield f"{folder}/: it has {count} files; split it"


def faults() -> Iterator[str]:
    command = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    listed = subprocess.check_output(command, cwd=ROOT, text=True).split("\0")
    paths = [path for path in listed if (ROOT / path).is_file()]
    yield from faults_in_folders(paths)
    for path in paths:
        if path.endswith((".cpp", ".hpp")) and not path.startswith("tests/"):
            yield from faults_in_source(path, (ROOT / path).read_text("utf-8"))


if __name__ == "__main__":
    sys.exit("\n".join(faults()) or None)
