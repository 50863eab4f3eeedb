#!/usr/bin/env python3
"""Checks that every #include keeps to the layers that docs/architecture.md describes."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent

# A file belongs to the longest of these folders that holds it, and may include its own layer and those listed.
LAYERS: dict[str, tuple[str, ...]] = {
    "engine": (),
    "search": ("engine",),
    "search/selfplay": ("search", "engine"),
    "protocol/wire": (),
    "protocol/uci": ("protocol/wire", "search", "engine"),
    "protocol/match": ("protocol/wire", "engine"),
    "protocol/gui": ("protocol/match", "protocol/wire", "engine"),
    "protocol/cli": (
        "protocol/gui",
        "protocol/uci",
        "protocol/match",
        "protocol/wire",
        "search/selfplay",
        "search",
        "engine",
    ),
    "scripts/sette/native": ("engine",),
}
GAMES = ("plimil", "jungle")
GAME_LISTS = ("engine/games.cpp", "search/games.cpp")
# The INI reader is exempt, because Boost parses only streams.
NOT_IN_ENGINE = re.compile(r"<(thread|mutex|atomic|chrono|ctime|iostream|fstream|sstream|cstdio)>")


def layer_of(path: str) -> str:
    return max((layer for layer in LAYERS if path.startswith(layer + "/")), key=len, default="")


def game_of(path: str) -> str | None:
    return next((game for game in GAMES if f"/{game}/" in path), None)


def fault_in(path: str, include: str) -> str | None:
    layer = layer_of(path)
    if include.startswith("<"):
        banned = layer == "engine" and path != "engine/ini.cpp" and NOT_IN_ENGINE.match(include)
        return "the engine has no threads, clocks or streams" if banned else None
    target = include.strip('"')
    if layer_of(target) not in (layer, *LAYERS[layer]):
        return f"{layer} may not include it"
    if game_of(target) not in (None, game_of(path)) and path not in GAME_LISTS:
        return "only a game's own files and the lists of games may name it"
    return None


def faults() -> Iterator[str]:
    for top in ("engine", "search", "protocol", "scripts"):
        for file in sorted((ROOT / top).rglob("*.[ch]pp")):
            path = file.relative_to(ROOT).as_posix()
            if not layer_of(path):
                yield f"{path}: it is in no layer"
                continue
            for include in re.findall(r"^#include (\S+)", file.read_text("utf-8"), re.MULTILINE):
                if fault := fault_in(path, include):
                    yield f"{path}: {include}: {fault}"


if __name__ == "__main__":
    sys.exit("\n".join(faults()) or None)
