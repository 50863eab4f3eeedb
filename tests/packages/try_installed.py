"""Uses an installed Sette as a stranger would: try_installed.py FOLDER_WITH_ITS_PROGRAMS InstalledTest|WheelTest."""

import json
import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from urllib.request import ProxyHandler, Request, build_opener

BIN = Path(sys.argv.pop(1)).absolute()


class InstalledTest(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory(prefix="sette installed ")
        self.addCleanup(scratch.cleanup)
        self.process_settings = {
            "cwd": scratch.name,
            "env": {"HOME": scratch.name, "PATH": "/usr/bin:/bin"},
            "text": True,
        }

    def output(self, program, *arguments, given=""):
        return subprocess.check_output([BIN / program, *arguments], input=given, timeout=120, **self.process_settings)

    def test_the_installed_engine_plays_a_whole_game_over_the_protocol(self):
        moves = []
        for _ in range(403):
            script = f"position startpos moves {' '.join(moves)}\nquery result\ngo nodes 20\n"
            lines = self.output("sette", given=script).splitlines()
            if lines[0] != "response none":
                break
            moves.append(lines[-1].removeprefix("bestmove "))
        self.assertRegex(lines[0], "^response (p[12]win|draw)$")

    def test_the_installed_engine_runs_a_match(self):
        self.assertEqual(
            json.loads(self.output("sette", "match", "--each", "nodes=9", "--games", "4", "--json"))["games"], 4
        )

    def test_the_installed_gui_serves_its_page_and_api(self):
        command = [BIN / "sette", "gui", "--port", "0", "--no-browser"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, **self.process_settings) as server:
            try:
                link = server.stdout.readline().split()[-1]
                fetch = build_opener(ProxyHandler({})).open
                self.assertIn(b'src="main.js"', fetch(link).read())
                self.assertIn(b"import ", fetch(link + "plimil/board/board.js").read())
                lobby = json.load(fetch(Request(link + "api/lobby", b"{}", {"Content-Type": "application/json"})))
                self.assertEqual(lobby["answer"]["engines"][0]["name"], "Sette")
            finally:
                server.terminate()

    def test_the_man_page_names_every_command(self):
        commands = re.findall(r"^  ([a-z]+)  ", self.output("sette", "--help"), re.MULTILINE)
        self.assertIn("gui", commands)
        page = (BIN.parent / "share/man/man1/sette.1").read_text()
        self.assertEqual([name for name in commands if not re.search(rf"^\.BI? {name}\b", page, re.MULTILINE)], [])


class WheelTest(InstalledTest):
    def test_the_installed_python_package_drives_the_engine(self):
        self.assertIn("tune", self.output("sette-lab", "--help"))
        script = "import sette, sette.native._rules\nwith sette.Engine() as engine: print(engine.go(nodes=1).move)"
        self.assertRegex(self.output("python", "-c", script), "^a4=")


unittest.main(verbosity=2)
