"""What the tests of the match runner and of sette-lab share."""

import subprocess
import tempfile
import time
import unittest
from pathlib import Path


class ProcessTest(unittest.TestCase):
    patience = 60  # seconds

    def setUp(self):
        scratch = tempfile.TemporaryDirectory(prefix="sette test ")
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)
        self.out = self.folder / "run.jsonl"

    def spawn(self, command, **settings):
        """The process is killed when the test ends."""
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        process = subprocess.Popen(list(map(str, command)), **{**pipes, **settings})
        self.addCleanup(lambda: (process.kill(), process.communicate()))
        return process

    def wait_until(self, condition):
        deadline = time.monotonic() + self.patience
        while not condition():
            self.assertLess(time.monotonic(), deadline)
            time.sleep(0.01)


def lines_in(path):
    return path.read_bytes().count(b"\n") if path.exists() else 0
