"""Runs sette-lab on the real binary, which the environment variable SETTE_ENGINE names."""

import contextlib
import io
import json
import subprocess
import sys
import tempfile
import time
import unittest
from pathlib import Path

from sette.binary import Binary
from sette.lab import main

ROOT = Path(__file__).resolve().parents[2]
QUICK = ["--each", "nodes=5", "option.Hash=1", "option.SetupSteps=20", "option.Lookahead=1"]


class LabTest(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory(prefix="sette test ")
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)
        self.out = self.folder / "run.jsonl"
        self.binary = Binary()

    def lab(self, *arguments, status=0):
        """Returns all that it printed; `self.output` is its standard output alone."""
        with contextlib.redirect_stdout(io.StringIO()) as output, contextlib.redirect_stderr(io.StringIO()) as errors:
            got = main(list(map(str, arguments)))
        self.output = output.getvalue()
        self.assertEqual(got, status, self.output + errors.getvalue())
        return self.output + errors.getvalue()

    def refused(self, *arguments):
        """Returns the one line of the error."""
        message = self.lab(*arguments, status=2)
        self.assertEqual(message.count("\n"), 1, message)
        return message

    def start(self, *arguments, module="sette", **settings):
        command = [sys.executable, "-B", "-m", module, *map(str, arguments)]
        process = subprocess.Popen(command, **{"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **settings})
        self.addCleanup(lambda: (process.kill(), process.communicate()))
        return process

    def wait_until(self, condition):
        deadline = time.monotonic() + 240
        while not condition():
            self.assertLess(time.monotonic(), deadline)
            time.sleep(0.02)

    def wait_for_lines(self, process, path, count):
        self.wait_until(lambda: process.poll() is not None or lines_in(path) >= count)
        if process.poll() is not None:
            self.fail(f"it ended too soon: {process.communicate()}")


def lines_in(path):
    return path.read_bytes().count(b"\n") if path.exists() else 0


def json_lines(path):
    return [json.loads(line) for line in path.read_text().splitlines()]
