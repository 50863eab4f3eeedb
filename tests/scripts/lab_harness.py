"""Runs sette-lab on the real binary, which the environment variable SETTE_ENGINE names."""

import contextlib
import io
import json
import sys
from pathlib import Path

from process_test import ProcessTest, lines_in

from sette import read_records
from sette.binary import Binary
from sette.lab import main

ROOT = Path(__file__).resolve().parents[2]
BUILT_IN = ROOT / "search" / "plimil" / "built-in.net"
FORMAT_1 = ROOT / "tests" / "search" / "network" / "plimil-1.net"
STORED_GAMES = ROOT / "tests" / "protocol" / "training" / "format-1.games"
QUICK = ["--each", "nodes=5", "option.Hash=1", "option.SetupSteps=20", "option.Lookahead=1"]


class LabTest(ProcessTest):
    timeout = 240

    def setUp(self):
        super().setUp()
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
        return self.spawn([sys.executable, "-B", "-m", module, *arguments], **settings)

    def wait_while_running(self, process, condition):
        self.wait_until(lambda: process.poll() is not None or condition())
        if process.poll() is not None:
            self.fail(f"it ended too soon: {process.communicate()}")

    def wait_for_lines(self, process, path, count):
        self.wait_while_running(process, lambda: lines_in(path) >= count)


def json_lines(path):
    return [json.loads(line) for line in path.read_text().splitlines()]


def games_of(path):
    return sorted((r.game, r.players, r.fen, r.tokens, r.result) for r in read_records(path))
