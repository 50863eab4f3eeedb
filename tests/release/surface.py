"""Observes what users see of a Sette. save_surface.py stores that for a release, and test_surface.py compares.

The engine is the one that $SETTE_ENGINE names, and the package is the one that this Python imports.
"""

import contextlib
import dataclasses
import importlib
import inspect
import io
import json
import logging
import os
import re
import shlex
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from urllib.request import ProxyHandler, build_opener

import sette
import sette.lab

Json = dict[str, Any]

SETTE = Path(os.environ["SETTE_ENGINE"]).absolute()
ROOT = Path(__file__).resolve().parents[2]
TIMEOUT = 120  # seconds
MAPS = ("endings", "forfeits", "options", "files")  # objects whose keys are data, such as engines' names
INFO_FIELDS = {"depth", "seldepth", "multipv", "score", "cp", "wdl", "nodes", "nps", "hashfull", "time", "pv"}


class SurfaceError(AssertionError):
    """An example does not work."""


@contextlib.contextmanager
def scratch_folder(files: dict[str, str]) -> Iterator[None]:
    """Works in a new folder that holds these files."""
    before = Path.cwd()
    with tempfile.TemporaryDirectory(prefix="sette-surface-") as folder:
        os.chdir(folder)
        try:
            for name, text in files.items():
                Path(name).write_text(text.replace("{sette}", shlex.quote(str(SETTE))))
                Path(name).chmod(0o700)
            yield
        finally:
            os.chdir(before)


@contextlib.contextmanager
def dask_scheduler() -> Iterator[str]:
    """Yields the address of a cluster on loopback, for --scheduler."""
    from distributed import LocalCluster

    settings = {"dashboard_address": "127.0.0.1:0", "silence_logs": logging.CRITICAL, "memory_limit": None}
    with LocalCluster(
        n_workers=1, threads_per_worker=1, processes=False, protocol="tcp", host="127.0.0.1", **settings
    ) as cluster:
        yield cluster.scheduler_address


def run(command: str, scheduler: str = "", given: str = "") -> str:
    """Runs a command line of `sette`, `sette-gui` or `sette-lab`, and returns its standard output."""
    names = {"sette": SETTE, "scheduler": scheduler, "search": ROOT / "search"}
    program, *words = (word.format(**names) for word in shlex.split(command))
    if program == "sette-lab":
        return _run_lab(words)
    arguments = [str(SETTE if program == "sette" else SETTE.with_name(program)), *words]
    if "--no-browser" in words:
        return _fetch_page(arguments)
    done = subprocess.run(arguments, input=given.encode(), capture_output=True, timeout=TIMEOUT)
    if done.returncode != 0:
        raise SurfaceError(f"status {done.returncode}: {done.stderr.decode(errors='replace')}")
    return done.stdout.decode(errors="replace")


def _run_lab(words: list[str]) -> str:
    """In this process, so that Dask and JAX are imported only once."""
    with contextlib.redirect_stdout(io.StringIO()) as output, contextlib.redirect_stderr(io.StringIO()) as errors:
        try:
            status = sette.lab.main(words)
        except SystemExit as end:
            status = end.code
    if status != 0:
        raise SurfaceError(f"status {status}: {errors.getvalue()}")
    return output.getvalue()


def _fetch_page(arguments: list[str]) -> str:
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True) as server:
        try:
            line = server.stdout.readline()
            if not (link := re.search(r"http://(127\.0\.0\.1|localhost):\S+", line)):
                raise SurfaceError(f"no link to this machine in {line!r}")
            with build_opener(ProxyHandler({})).open(link[0], timeout=TIMEOUT) as page:
                return page.read().decode()
        finally:
            server.terminate()


def observe_command(example: Json, scheduler: str) -> list[str]:
    """Runs an example. Returns the JSON keys that it prints with --json, and writes to its file of `records`."""
    output = run(example["command"], scheduler)
    if absent := [name for name in example.get("writes", []) if not Path(name).exists()]:
        raise SurfaceError(f"it did not write {absent}")
    if not re.search(example.get("prints", ""), output):
        raise SurfaceError(f"it printed no {example['prints']!r}, but {output!r}")
    keys = set()
    if output.startswith("{"):
        values = [json.loads(output)] if output.startswith("{\n") else map(json.loads, output.splitlines())
        keys |= {key for value in values for key in key_paths(value, "output")}
    if "records" in example:
        lines = Path(example["records"]).read_text().splitlines()
        keys |= {key for line in lines for key in key_paths(json.loads(line), "record")}
    return sorted(keys)


def key_paths(value: object, path: str) -> Iterator[str]:
    """Such as `output.shares[].name`."""
    if isinstance(value, list):
        for item in value:
            yield from key_paths(item, path + "[]")
    elif isinstance(value, dict) and path.rpartition(".")[2] not in MAPS:
        for key, item in value.items():
            yield f"{path}.{key}"
            yield from key_paths(item, f"{path}.{key}")


def talk(commands: list[str]) -> list[str]:
    lines = run("sette", given="".join(command + "\n" for command in commands)).splitlines()
    if errors := [line for line in lines if line.startswith("info string error")]:
        raise SurfaceError(errors[0])
    return lines


def observe_protocol(commands: list[str]) -> list[str]:
    """The parts of the replies that do not depend on the engine's strength."""
    replies = set()
    for line in talk(commands):
        first, *rest = line.split() or [""]
        if line.startswith("response {"):
            replies |= set(key_paths(json.loads(line.removeprefix("response")), "response"))
        elif first == "response" and re.search(r"\d\.\d", line):  # learned chances
            replies.add(re.sub(r"(?<=[:=])\d[\d.e-]*", "N", line))
        elif first in ("response", "Nodes"):
            replies.add(line)
        elif first == "info":
            replies |= {f"info {field}" for field in INFO_FIELDS.intersection(rest)}
        elif first == "id":
            replies.add(f"id {rest[0]}")
        elif first in ("option", "uciok", "ugiok", "readyok", "bestmove", "Draw:", "Score:"):
            replies.add(first)
        elif re.fullmatch(r"\d+ nodes \d+ nps", line):
            replies.add("N nodes N nps")
        elif first:
            replies.add("text for people")
    return sorted(replies)


def observe_options() -> Json:
    with sette.Engine(SETTE) as engine:
        return {name: dataclasses.asdict(option) for name, option in engine.options.items()}


def help_text(command: str) -> str:
    return run(f"{command} --help")


def signature(function: Any) -> list[str] | None:
    """Each parameter as Python spells it, less its annotation; a `*` stands before those that are keyword-only."""
    if not callable(function) or (inspect.isclass(function) and not inspect.isfunction(function.__init__)):
        return None
    parameters = [each.replace(annotation=each.empty) for each in inspect.signature(function).parameters.values()]
    keyword_only = [str(each) for each in parameters if each.kind == each.KEYWORD_ONLY]
    others = [str(each) for each in parameters if each.kind != each.KEYWORD_ONLY]
    return others + (["*", *keyword_only] if keyword_only else [])


def observe_package(package: str) -> Json:
    """Each exported name and public member, with its parameters if it has any."""
    module = importlib.import_module(package)
    names: Json = {}
    with _instances(package) as instances:
        for name in module.__all__:
            exported = getattr(module, name)
            names[name] = signature(exported.__init__ if _wraps_cpp(exported) else exported)
            for instance in (each for each in instances if type(each) is exported):
                names |= {f"{name}.{member}": signature(value) for member, value in _members(instance)}
    return names


def _wraps_cpp(exported: object) -> bool:
    return inspect.isclass(exported) and type(exported).__module__.startswith("pybind11")


def _members(instance: object) -> Iterator[tuple[str, object]]:
    """Those that Sette defines, and not those that it inherits from OpenSpiel."""
    owners = [instance, *(base for base in type(instance).__mro__ if base.__module__.startswith("sette"))]
    for name in sorted({name for owner in owners for name in getattr(owner, "__dict__", ())}):
        if not name.startswith("_") or name in ("__enter__", "__exit__"):
            yield name, getattr(instance, name)


@contextlib.contextmanager
def _instances(package: str) -> Iterator[list[object]]:
    """A real object of each exported class, since some members are set only when it is made."""
    if package == "sette":
        with sette.Engine(SETTE) as engine:
            search = engine.go(nodes=1)
            engine.position(["?", "?"])
            views = [engine.evaluate(), *engine.belief().values()]
            path = ROOT / "tests" / "protocol" / "match" / "format-1.jsonl"
            record, *_ = sette.read_records(path)
            review, *_ = sette.review(path, game=1, nodes=8, sette=SETTE)
            games = [record, record.moves[0], review, review.moves[0]]
            yield [engine, engine.options["Hash"], search, search.lines[0], *views, *games]
    elif package == "sette.pettingzoo":
        yield [sys.modules[package].SetteEnv()]
    elif package == "sette.vector":
        yield [sys.modules[package].VectorEnv(1)]
    elif package == "sette.network":
        network = sys.modules[package].Network()
        yield [network, network.evaluate([])]
    else:
        import pyspiel

        games = [pyspiel.load_game(name) for name in ("sette_plimil", "sette_jungle")]
        with sys.modules[package].SetteBot(games[0]) as bot:
            yield [*games, games[0].new_initial_state(), bot]
