import re
import subprocess
import sys
from contextlib import closing

from lab_harness import QUICK, ROOT, LabTest

from sette import Engine, SetteError, read_records

STORED = ROOT / "tests" / "protocol" / "match" / "format-1.jsonl"


class ClientTest(LabTest):
    def setUp(self):
        super().setUp()
        self.engine = Engine(options={"Hash": 1, "Seed": 7, "UCI_ShowWDL": True})
        self.addCleanup(self.engine.close)

    def test_the_example_in_the_docs_plays_a_whole_game_with_no_extra_installed(self):
        example = re.search(r"```python\n(.*?)```", (ROOT / "docs" / "python.md").read_text(), re.DOTALL)[1]
        output = subprocess.check_output([sys.executable, "-BS", "-c", example], cwd=ROOT / "scripts", text=True)
        self.assertRegex(output, r"\n(p[12]win|draw)\n$")

    def test_the_client_parses_the_engines_name_and_options(self):
        self.assertRegex(self.engine.name, "^Sette ")
        overhead, cpu, path = (self.engine.options[name] for name in ("Move Overhead", "CPU", "EvalFile"))
        self.assertEqual((overhead.type, overhead.default, overhead.min, overhead.max), ("spin", "10", 0, 5000))
        self.assertEqual((cpu.default, cpu.choices, path.default), ("auto", ["auto", "plain"], ""))

    def test_the_client_analyses_watches_and_queries_a_position(self):
        self.engine.play(self.engine.go(nodes=1).move, "?")
        lines = self.engine.analyse(4, nodes=500)
        self.assertEqual(
            [(line.rank, line.nodes, sum(line.wdl)) for line in lines], [(n, 500, 1000) for n in (1, 2, 3, 4)]
        )
        moves = self.engine.legal_moves()
        self.assertIn(lines[0].moves[0], self.engine.odds(lines[0].moves[0].partition(":")[0]))
        self.assertEqual(sum(self.engine.odds(moves[0]).values()), 1)
        only = self.engine.go(nodes=10, searchmoves=moves[-1:])
        self.assertEqual((only.move, len(only.lines)), (moves[-1], 1))
        self.assertEqual((self.engine.turn(), self.engine.result(), self.engine.history(2)), (1, None, ["?", "?"]))

        with closing(self.engine.watch()) as search:
            self.assertGreater(next(search).nodes, 0)
        self.assertEqual(self.engine.go(nodes=3).lines[0].nodes, 3)

    def test_a_refused_command_names_its_cause_and_leaves_the_position(self):
        self.engine.position("? ?")
        fen = self.engine.fen()
        for attempt, cause in (
            (lambda: self.engine.play("a1a3"), "'a1a3'"),
            (lambda: self.engine.position(fen="nonsense"), "FEN"),
            (lambda: self.engine.configure({"Hash": 0}), "option Hash"),
            (lambda: self.engine.configure({"Hsah": 1}), "unknown option 'Hsah'"),
            (lambda: self.engine.configure({"EvalFile": "x\nquit"}), "line break"),
            (lambda: self.engine.query("weather"), "'weather'"),
            (lambda: self.engine.go(nodez=1), "'nodez'"),
            (self.engine.go, "needs a limit"),
        ):
            with self.subTest(cause), self.assertRaisesRegex(SetteError, cause):
                attempt()
            self.assertEqual(self.engine.fen(), fen)
            self.assertIn(self.engine.go(nodes=1).move, self.engine.legal_moves())

    def test_an_engine_that_is_absent_dead_or_silent_is_an_error(self):
        for command, cause in ((self.folder / "absent", "cannot run"), ("true", "has ended")):
            with self.assertRaisesRegex(SetteError, cause):
                Engine(command)
        with self.assertRaisesRegex(SetteError, "did not answer"):
            Engine(["sleep", "100"], timeout=0.05)

    def test_records_replay_to_their_results(self):
        self.binary.run(["match", *QUICK, "--variant", "jungle3", "--games", 3, "--out", self.out])
        records = list(read_records(self.out))
        self.assertEqual([record.game for record in records], [1, 2, 3])
        for record in records:
            self.engine.configure({"UCI_Variant": record.variant})
            self.engine.position(record.tokens, record.fen)
            self.assertEqual(self.engine.result(), record.result)
            self.assertIsNone(self.engine.go(nodes=1).move)

    def test_a_torn_record_is_left_out_and_a_damaged_one_is_named(self):
        self.out.write_bytes(STORED.read_bytes()[:-20])
        self.assertEqual(len(list(read_records(self.out))), len(list(read_records(STORED))) - 1)
        for content, cause in ((b"\n[1]\n", "line 2: it is not a match record"), (b'{"format":9}\n', "format 9")):
            self.out.write_bytes(content)
            with self.assertRaisesRegex(SetteError, cause):
                list(read_records(self.out))
