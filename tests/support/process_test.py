"""What the Python tests share: a scratch folder, and processes to start and wait for."""

import signal
import subprocess
import tempfile
import time
import unittest
from contextlib import contextmanager
from pathlib import Path


class ProcessTest(unittest.TestCase):
    timeout = 60  # seconds

    def setUp(self):
        # A shell starts a background job with SIGINT ignored, and the processes that we interrupt would inherit that.
        signal.signal(signal.SIGINT, signal.default_int_handler)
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
        deadline = time.monotonic() + self.timeout
        while not condition():
            self.assertLess(time.monotonic(), deadline, f"it did not happen within {self.timeout} s")
            time.sleep(0.01)


def lines_in(path):
    return path.read_bytes().count(b"\n") if path.exists() else 0


@contextmanager
def skip_unless_importable():
    """Put round the imports of optional libraries, it skips the whole file if one is missing."""
    try:
        yield
    except ImportError as error:
        if (error.name or "").partition(".")[0] == "sette":  # that is a fault of ours
            raise
        raise unittest.SkipTest(str(error)) from None
