"""`sette book`, and `sette stats --by-opening`."""

import json
import re
import signal

from harness import EXAMPLE, QUICK, SETTE, MatchTest, tokens
from process_test import lines_in


class BookMakerTest(MatchTest):
    def setUp(self):
        super().setUp()
        self.book = self.folder / "book.epd"
        self.flags = ["book", "--out", self.book, "--nodes", 40, "--options", self.file("quick", "SetupSteps = 5")]

    def entries(self, *flags):
        """The tokens, the id and the score of each line."""
        self.book.unlink(missing_ok=True)
        self.sette(*self.flags, *flags)
        lines = self.book.read_text().splitlines()[1:]
        found = (re.fullmatch(r'startpos moves (.*) id "(\d+)"; ce (-?\d+);', line).groups() for line in lines)
        return [(moves.split(), int(name), int(score)) for moves, name, score in found]

    def test_a_book_has_different_balanced_openings_and_a_seed_repeats_it_at_any_concurrency(self):
        flags = ["--count", 6, "--plies", 3, "--margin", 10]
        entries = self.entries(*flags, "--seed", 1, "--concurrency", 1)
        self.assertEqual([(len(moves), name) for moves, name, _ in entries], [(5, name) for name in range(1, 7)])
        self.assertEqual(len({moves[0] for moves, _, _ in entries}), 6)
        self.assertLessEqual(max(abs(score) for _, _, score in entries), 71)  # 60%
        self.assertEqual(self.entries(*flags, "--seed", 1, "--concurrency", 3), entries)
        self.assertNotEqual(self.entries(*flags, "--seed", 2), entries)

    def test_a_book_leaves_out_the_openings_that_are_balanced_because_they_are_drawn(self):
        self.flags = ["book", "--out", self.book, "--nodes", 200]
        self.entries("--count", 20, "--seed", 1)
        summary = self.match("--each", "nodes=200", "--games", 40, "--seed", 1, "--positions", self.book)
        self.assertLess(summary["pairings"][0]["draws"], 12)

    def test_a_variant_whose_games_are_all_drawn_still_gets_a_book(self):
        variants = self.file("short.ini", "[short:plimil-book]\nply_limit = 3\n")
        entries = self.entries("--count", 2, "--plies", 2, "--variant-path", variants, "--variant", "short")
        self.assertEqual([score for _, _, score in entries], [0, 0])

    def test_the_example_player_plays_from_a_book(self):
        entries = self.entries("--count", 2, "--setups", "random")
        summary = self.match(
            "--engine", f"cmd={EXAMPLE}", "nodes=1", "--engine", *QUICK[1:], "--games", 4, "--positions", self.book
        )
        self.assertEqual(summary["forfeits"], {})
        self.assertEqual([tokens(r["setups"] + r["moves"])[:10] for r in self.records()[::2]], [e[0] for e in entries])

    def test_a_book_of_jungle_has_rolls_and_plays(self):
        entries = self.entries("--count", 2, "--variant", "jungle", "--margin", 20)
        self.assertTrue(all(moves[0].startswith("roll:") for moves, _, _ in entries))
        self.assertEqual(self.match(*QUICK, "--variant", "jungle", "--games", 2, "--positions", self.book)["games"], 2)

    def test_book_overwrites_nothing_and_says_when_it_cannot_find_openings(self):
        self.assertIn("for two", self.refused(*self.flags, "--variant", "jungle3"))
        self.assertIn("--out FILE", self.refused("book"))
        hopeless = ["book", "--out", self.book, "--nodes", 1, "--plies", 1, "--setups", "random", "--margin", 0]
        self.assertIn("a larger --margin", self.sette(*hopeless, status=2).stderr)
        self.book.write_text("mine")
        self.assertIn("is not empty", self.refused(*self.flags))
        self.assertEqual(self.book.read_text(), "mine")

    def test_ctrl_c_leaves_a_book_of_the_openings_so_far(self):
        maker = self.spawn([SETTE, *self.flags, "--count", 100000], text=True)
        self.wait_until(lambda: lines_in(self.book) > 2)
        maker.send_signal(signal.SIGINT)
        output, _ = maker.communicate(timeout=60)
        self.assertIn(f"{lines_in(self.book) - 1}/100000 openings", output)
        self.assertEqual(maker.returncode, 130)


class ByOpeningTest(MatchTest):
    def test_stats_by_opening_gives_each_seats_and_the_first_engines_score(self):
        games = [("A", "x", "y", "1-0"), ("A", "y", "x", "1-0"), ("B", "y", "x", "0-1"), ("B", "x", "y", "1/2-1/2")]
        text = "".join('[Opening "{}"] [White "{}"] [Black "{}"] ? ? {}\n'.format(*game) for game in games)
        pgn = self.file("games.pgn", text + '[White "y"] [Black "z"] ? ? 0-1')
        report = json.loads(self.sette("stats", pgn, "--by-opening", "--json").stdout)
        rows = [list(row.values()) for row in report["openings"]]
        self.assertEqual(
            rows, [["A", 2, 0, [100, 0], 50], ["B", 2, 1, [25, 75], 75], ["startpos", 1, 0, [0, 100], None]]
        )
        self.assertRegex(
            self.sette("stats", pgn, "--by-opening", "--engine", "y").stdout,
            r"y %  Opening\n.*\n +2 +1 +25.00 +25.00  B\n",
        )
        self.assertIn("cannot go with", self.refused("stats", pgn, "--by-opening", "--calibration"))
