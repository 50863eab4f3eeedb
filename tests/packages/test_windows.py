"""sette.exe under Wine, in a folder with an awkward name, against the native program. windows_test.sh runs this."""

import json
import os
import pty
import re
import select
import shutil
import signal
import subprocess
import termios
from contextlib import suppress
from pathlib import Path
from urllib.request import ProxyHandler, Request, build_opener

from process_test import ProcessTest, lines_in

NATIVE = os.environ["SETTE"]
TRANSCRIPTS = Path(__file__).absolute().parent.parent / "protocol/uci/transcripts"
ANSWERS = ("response", "bestmove", "readyok", "uciok", "ugiok", "Nodes searched", "info string error")
MATCH = ("match", "--each", "nodes=50", "--seed", "1", "--json")
SETTE_PLAYER = {"name": "Sette", "engine": "Sette", "move_ms": 5, "options": {"Hash": "1"}}


def windows_path(path):
    return "Z:" + str(path).replace("/", "\\")


def moves_by_game(path):
    records = [json.loads(line) for line in path.read_text().splitlines()]
    return sorted((record["game"], [turn["move"] for turn in record["moves"]]) for record in records)


class WineTest(ProcessTest):
    timeout = 120

    def setUp(self):
        super().setUp()
        self.here = self.folder / "jeu d'été 七"  # no code page but UTF-8 has all of these
        self.here.mkdir()
        self.program = shutil.copy(os.environ["SETTE_EXE"], self.here / "sette.exe")
        self.out = self.here / "mes parties à deux.jsonl"
        self.addCleanup(self.kill_leftovers)

    def start(self, *arguments, **settings):
        settings = {"stdin": subprocess.DEVNULL, "cwd": self.here, **settings}
        return self.spawn(["wine", self.program, *arguments], **settings)

    def output(self, *arguments, status=0):
        """Its standard output, or its standard error if it should fail."""
        process = self.start(*arguments)
        output, errors = process.communicate(timeout=self.timeout)
        self.assertEqual(process.returncode, status, errors)
        return errors if status else output

    def native(self, *arguments):
        return subprocess.check_output([NATIVE, *arguments], cwd=self.here, stderr=subprocess.DEVNULL)

    def running(self):
        """The ids of this test's processes, which work in its folder."""
        found = []
        for entry in Path("/proc").glob("[0-9]*"):
            with suppress(OSError):
                if (entry / "cwd").readlink().is_relative_to(self.here):
                    found.append(int(entry.name))
        return found

    def kill_leftovers(self):
        for process in self.running():
            with suppress(ProcessLookupError):
                os.kill(process, signal.SIGKILL)


class EngineTest(WineTest):
    def test_it_needs_only_the_libraries_of_windows(self):
        names = re.findall(r"DLL Name: (\S+)", subprocess.check_output(["objdump", "-p", self.program], text=True))
        system = r"(?i)(api-ms-win-crt-.*|kernel32|ws2_32|mswsock|iphlpapi|shell32)\.dll"
        self.assertIn("KERNEL32.dll", names)
        self.assertEqual([name for name in names if not re.fullmatch(system, name)], [])

    def test_bench_counts_the_same_as_natively(self):
        self.assertEqual(self.output("bench").split()[-4:-2], self.native("bench").split()[-4:-2])

    def test_it_chooses_the_same_instructions_as_natively(self):
        test = ("speedtest", "--seconds", "1")
        self.assertIn(re.search(rb"Instructions .*\n", self.native(*test))[0], self.output(*test))

    def replay(self, transcript, folder):
        engine = self.start(stdin=subprocess.PIPE)
        self.addCleanup(setattr, engine, "stdin", None)  # it is closed below
        lines = (line.decode() for line in iter(engine.stdout.readline, b""))
        answers = (line.removesuffix("\n") for line in lines if line.startswith(ANSWERS))
        for number, line in enumerate(transcript.read_text().split("\n"), 1):
            kind, text = line[:1], line[2:]
            if kind == ">":
                engine.stdin.write(text.replace("{dir}/", windows_path(folder) + "\\").encode() + b"\r\n")
                engine.stdin.flush()
            elif kind == "<":
                self.assertEqual(next(answers), text, f"line {number}")
            elif kind == "~":
                self.assertRegex(next(answers), "^" + text, f"line {number}")
        engine.stdin.close()
        self.assertEqual(engine.wait(self.timeout), 0)

    def test_it_follows_the_transcripts_when_lines_end_in_crlf(self):
        transcripts = sorted(shutil.copytree(TRANSCRIPTS, self.here / "règles").glob("*.txt"))
        self.assertGreaterEqual(len(transcripts), 8)
        for transcript in transcripts:
            with self.subTest(transcript.name):
                self.replay(transcript, transcript.parent)

    def test_a_person_types_at_a_console_and_reads_accents_there(self):
        ours, theirs = pty.openpty()
        self.addCleanup(os.close, ours)
        self.addCleanup(os.close, theirs)
        subprocess.run(["stty", "rows", "25", "columns", "200"], stdin=theirs, check=True)
        command = ["setsid", "--ctty", "wine", self.program]  # Wine makes a console of its controlling terminal
        engine = self.spawn(command, cwd=self.here, stdin=theirs, stdout=theirs, stderr=theirs)
        self.wait_until(lambda: not termios.tcgetattr(theirs)[3] & termios.ICANON)
        os.write(ours, "setoption name été\r".encode())
        screen = bytearray()

        def shows_the_refusal():
            if select.select([ours], [], [], 0)[0]:
                screen.extend(os.read(ours, 4096))
            return re.search("error:.*été".encode(), screen)

        self.wait_until(shows_the_refusal)
        os.write(ours, b"quit\r")
        self.assertEqual(engine.wait(self.timeout), 0)

    def test_a_name_in_another_code_page_is_refused_with_the_cause(self):
        given = "setoption name EvalFile value été.net\nisready\n".encode("cp1252")
        output, _ = self.start(stdin=subprocess.PIPE).communicate(given, self.timeout)
        self.assertRegex(output, b"its name is not in UTF-8\nreadyok\n$")

    def test_self_play_resumes_and_gives_the_native_games_and_samples(self):
        for games in "2", "5":
            flags = ("--games", games, "--nodes", "20", "--threads", "1", "--seed", "1")
            self.output("selfplay", "--out", "été.games", *flags)
            self.native("selfplay", "--out", "native.games", *flags)
        self.assertEqual((self.here / "été.games").read_bytes(), (self.here / "native.games").read_bytes())
        samples = ("samples", "été.games", "--count", "200")
        self.assertEqual(self.output(*samples), self.native(*samples))


class MatchTest(WineTest):
    def match(self, games):
        return (*MATCH, "--games", str(games), "--concurrency", "2", "--out", windows_path(self.out))

    def start_long_match(self):
        runner = self.start(*self.match(100_000))
        self.wait_until(lambda: lines_in(self.out) >= 3)
        return runner

    def test_a_killed_match_resumes_and_plays_the_native_games(self):
        runner = self.start_long_match()
        self.assertGreater(len(self.running()), 2)
        runner.kill()
        self.wait_until(lambda: not self.running())
        kept = self.out.read_bytes()
        self.out.write_bytes(kept + kept[:100])  # as if the kill had torn a record
        games = 2 * (lines_in(self.out) + 4)
        self.assertEqual(json.loads(self.output(*self.match(games)))["games"], games)
        self.assertTrue(self.out.read_bytes().startswith(kept))
        self.native(*MATCH, "--games", str(games), "--out", "native.jsonl")
        self.assertEqual(moves_by_game(self.out), moves_by_game(self.here / "native.jsonl"))

    def test_ctrl_c_ends_a_match_with_its_summary_and_no_engine_left(self):
        runner = self.start_long_match()
        runner.send_signal(signal.SIGINT)  # Wine turns it into Ctrl-C
        output, _ = runner.communicate(timeout=self.timeout)
        self.assertEqual(runner.returncode, 130)
        self.assertEqual(json.loads(output)["games"], lines_in(self.out))
        self.wait_until(lambda: not self.running())

    def test_a_running_match_keeps_out_a_second_writer_but_not_a_reader(self):
        self.start_long_match()
        self.assertIn(b"another match is writing to it", self.output(*self.match(2), status=2))
        self.assertGreaterEqual(json.loads(self.output("stats", self.out.name, "--json"))["games"], 2)

    def test_an_engines_own_child_dies_with_a_killed_runner_though_it_reads_no_input(self):
        deaf = r"cmd=cmd /c .\sette.exe selfplay --out deaf.games --games 1000000 --threads 1"
        runner = self.start("match", "--engine", deaf, "startup=600")
        self.wait_until((self.here / "deaf.games").exists)
        self.assertGreaterEqual(len(self.running()), 3)
        runner.kill()
        self.wait_until(lambda: not self.running())

    def test_a_command_has_backslashes_and_quotes_and_may_leave_out_exe(self):
        (self.here / "mes moteurs").mkdir()
        shutil.copy(self.program, self.here / "mes moteurs/élan.exe")
        (self.here / "mes moteurs/à moi.options").write_text("Hash = 2\r\n")
        command = r'cmd="mes moteurs\élan" --options ".\à moi.options"'
        files = ("--out", self.out.name, "--pgnout", r"pgn\été.pgn", "--log", "été.log")
        self.output(*MATCH, "--games", "2", "--use-affinity", "--engine", command, "dir=mes moteurs", *files)
        record = json.loads(self.out.read_text().splitlines()[0])
        self.assertEqual(list(record["match"]["engines"][0]["files"]), [r".\à moi.options"])
        self.assertEqual((self.here / "pgn/été.pgn").read_text().count("[Result "), 2)
        self.assertIn("< bestmove", (self.here / "été.log").read_text())

    def test_an_engine_that_cannot_play_is_named_with_the_cause(self):
        (self.here / "player.py").write_text("print()\n")
        self.assertIn(b"it is not a Windows program", self.output("match", "--engine", "cmd=player.py", status=2))
        self.assertIn(b"exited with status 3", self.output("match", "--engine", "cmd=cmd /c exit 3", status=2))

    def test_it_passes_its_own_check(self):
        self.assertIn(b"It is a full engine.", self.output("check", "--level", "full", "--timeout", "20", "sette"))


class GuiTest(WineTest):
    def serve(self, *flags):
        """Returns the server and its link."""
        server = self.start("gui", "--port", "0", "--no-browser", "--state", windows_path(self.here / "état"), *flags)
        return server, server.stdout.readline().decode().split()[-1]

    def fetch(self, *request):
        return build_opener(ProxyHandler({})).open(Request(*request), timeout=self.timeout).read()

    def reply(self, link, name, **body):
        return json.loads(
            self.fetch(f"{link}api/{name}", json.dumps(body).encode(), {"Content-Type": "application/json"})
        )

    def call(self, link, name, **body):
        reply = self.reply(link, name, **body)
        self.assertNotIn("error", reply)
        return reply["answer"]

    def new_game(self, link):
        terms = {"mode": "play", "players": [{"name": "Zoé"}, SETTE_PLAYER]}
        return self.call(link, "new", variant="plimil", terms=terms)["table"]["id"]

    def play_turn(self, link):
        """Waits for the person's turn and plays at random, unless the game has ended. Returns the result, if any."""
        table = {}

        def is_our_turn():
            table.update(self.call(link, "state")["table"])
            self.assertIsNone(table.get("trouble"))
            return table.get("result") or table["awaits_entry"]

        self.wait_until(is_our_turn)
        if not table.get("result"):
            place = {"game": table["id"], "ply": table["position"]["ply"]}
            self.call(link, "move", token=self.call(link, "random", **place), **place)
        return table.get("result")

    def test_a_game_outlasts_a_killed_server_and_is_played_to_its_end(self):
        server, link = self.serve()
        self.assertIn(b"main.js", self.fetch(link))
        game = self.new_game(link)
        for _ in range(3):
            self.play_turn(link)
        server.kill()
        self.wait_until(lambda: not self.running())
        server, link = self.serve()
        while not (result := self.play_turn(link)):
            self.call(link, "games")  # which reads the file that the engine's move replaces
        self.assertNotIn("at_fault", result)
        self.assertIn("Zoé", self.native("convert", f"état/games/{game}/game.jsonl").decode())
        server.send_signal(signal.SIGINT)
        self.assertEqual(server.wait(self.timeout), 0)

    def test_a_game_in_play_can_be_deleted_but_not_by_a_second_server(self):
        _, link = self.serve()
        game = self.new_game(link)
        for _ in range(2):
            self.play_turn(link)
        _, other = self.serve()
        self.assertIn("open in another sette gui", self.reply(other, "discard", game=game)["error"])
        self.call(link, "discard", game=game)
        self.assertFalse((self.here / "état/games" / game).exists())

    def test_the_launcher_opens_the_board_and_keeps_games_in_the_local_app_data(self):
        shutil.copy(Path(os.environ["SETTE_EXE"]).with_name("sette-gui.cmd"), self.here)
        command = ["wine", "cmd", "/c", "sette-gui.cmd", "--port", "0", "--no-browser"]
        launcher = self.spawn(command, cwd=self.here, stdin=subprocess.DEVNULL)
        self.addCleanup(self.kill_leftovers)  # before the launcher's pipes are read to their end
        game = self.new_game(launcher.stdout.readline().decode().split()[-1])
        stored = f"drive_c/users/*/AppData/Local/sette/games/{game}/game.jsonl"
        self.assertEqual(len(list(Path(os.environ["WINEPREFIX"]).glob(stored))), 1)

    def test_with_listen_it_gives_a_link_with_a_token(self):
        self.assertRegex(self.serve("--listen", "127.0.0.1")[1], r"^http://127\.0\.0\.1:\d+/\?token=")

    def test_a_port_that_is_in_use_is_refused(self):
        port = re.search(r":(\d+)/", self.serve()[1])[1]
        self.assertIn(b"is in use", self.output("gui", "--port", port, "--no-browser", status=2))
