import os
import pty
import re
import shutil
import subprocess
from collections import Counter

from harness import QUICK, SETTE, MatchTest, games_of, mock

THREE = [word for nodes in (1, 30, 300) for word in ("-engine", f"name=n{nodes}", f"nodes={nodes}", "option.Hash=1")]


def pegs_of(record):
    """The size of every peg at the start, by file and rank."""
    board = record.get("fen", "...L?.../.SLS???./.LSLS??./LSLSLS??/??SLSLSL/.??SLSL./.???SLS./...?L...").split()[0]
    pegs = {(f, 7 - r): peg for r, row in enumerate(board.split("/")) for f, peg in enumerate(row) if peg != "."}
    for entry in (entry for turn in record["setups"] for entry in turn["move"].split(",")):
        pegs[ord(entry[0]) - ord("a"), int(entry[1]) - 1] = entry[3].upper()
    return pegs


class FormatTest(MatchTest):
    def test_a_seed_repeats_a_match_at_any_concurrency_and_its_games_differ(self):
        runs = []
        for seed, concurrency in ((3, 1), (3, 3), (4, 1)):
            summary = self.match(*QUICK, "--games", 12, "--seed", seed, "--concurrency", concurrency)
            self.assertEqual(summary["identical_games"], 0)
            runs.append(games_of(self.records()))
            self.out.unlink()
        self.assertEqual(runs[0], runs[1])
        self.assertNotEqual(runs[0], runs[2])

    def test_identical_games_draw_a_warning(self):
        done = self.sette("match", *mock("same", name="a"), *mock("same", name="b"), "--each", "nodes=1", "--games", 4)
        self.assertEqual(done.stderr.count("is identical to an earlier one"), 1)
        self.assertIn("Identical games: 3", done.stdout)

    def test_a_round_robin_plays_every_pairing_equally_and_rates_the_engines(self):
        summary = self.match(*THREE, "-rounds", 10, "-games", 2, "-repeat", "-seed", 1, "-concurrency", 2)
        self.assertEqual(list(Counter(tuple(record["players"]) for record in self.records()).values()), [10] * 6)
        self.assertEqual([rating["name"] for rating in summary["ratings"]], ["n300", "n30", "n1"])
        self.assertRegex(self.sette("stats", self.out).stdout, r"Rank +Name +Elo.*\n +1 +n300 +\d+\.\d\d")

    def test_a_gauntlet_pairs_only_the_first_engine_with_the_others(self):
        summary = self.match(*THREE, "--tournament", "gauntlet", "--games", 2)
        self.assertEqual([(p["first"], p["second"]) for p in summary["pairings"]], [("n1", "n30"), ("n1", "n300")])

    def test_in_a_series_the_board_turns_and_the_players_swap(self):
        self.assertEqual(self.match(*QUICK, "--series", 3, "--games", 6)["forfeits"], {})
        records = self.records()
        self.assertEqual([record["pair"] for record in records], [1, 2, 3, 1, 2, 3])
        for last, record in (records[0:2], records[1:3], records[3:5]):
            self.assertEqual(record["players"], last["players"][::-1])
            turned = {(rank, 7 - file): peg for (file, rank), peg in pegs_of(last).items()}
            fixed = {place: peg for place, peg in pegs_of({**record, "setups": []}).items() if peg != "?"}
            self.assertEqual(len(fixed), 28)
            self.assertLessEqual(fixed.items(), turned.items())

    def test_a_match_plays_a_variant_from_a_file(self):
        board = "......../......../......../2S2...../SLS...../LSL...../SLS...../1L1....."
        keys = f"board={board}\nblue=b1\nred=b5\nfacing=n\nlarge_pegs=1\nown=5\nopposing=2\nneutral=2\nend_count=1"
        arguments = [*QUICK, "--variant-path", self.file("my.ini", f"[Tiny:plimil]\n{keys}"), "--variant", "TINY"]
        self.assertEqual(self.match(*arguments, "--games", 2)["forfeits"], {})
        self.assertEqual(self.records()[0]["setups"][0]["move"].count(","), 2)
        self.assertIn("has none", self.refused("match", *arguments, "--series", 2))

    def test_an_sprt_stops_early_and_stays_stopped(self):
        arguments = [*QUICK, "--engine", "nodes=200", "--sprt", "elo0=0", "elo1=100", "--seed", 1]
        summary = self.match(*arguments, "--concurrency", 2)
        self.assertEqual(summary["sprt"]["verdict"], "H1")
        self.assertLess(summary["games"], 200)
        self.assertEqual(self.match(*arguments), summary)

    def test_each_engine_is_sent_its_own_limits_and_both_clocks(self):
        log = self.folder / "match.log"
        engines = [*mock("good", name="a"), "tc=2/1:40+0.5", "depth=3", *mock("good", name="b"), "st=30"]
        self.match(*engines, "--each", "tc=5", "--games", 1, "--log", log)
        firsts = re.findall(r"a #\S+ > (go .*)", log.read_text())
        self.assertEqual(firsts[0], "go wtime 100000 winc 500 movestogo 2 depth 3")
        self.assertEqual([go.split()[6] for go in firsts[:3]], ["2", "1", "2"])
        self.assertGreater(int(firsts[2].split()[2]), 150000)
        self.assertRegex(log.read_text(), r"b #\S+ > go wtime \d+ winc 500 movetime 30000\n")
        self.assertRegex(log.read_text(), r"b #\S+ < bestmove ")

    def test_dir_sets_an_engines_folder(self):
        shutil.copy(SETTE, self.mock_logs / "engine")
        self.match(*QUICK, "--engine", "cmd=./engine", f"dir={self.mock_logs}", "option.Debug Log File=d", "--games", 1)
        self.assertIn("bestmove", (self.mock_logs / "d").read_text())

    def test_progress_is_a_bar_on_a_terminal_and_plain_lines_elsewhere(self):
        plain = self.sette("match", *QUICK, "--games", 2).stderr
        self.assertRegex(plain, r"\A(\d/2 games, \d+:\d\d:\d\d left, Elo [^\r\x1b]*\n)+\Z")
        ours, theirs = pty.openpty()
        subprocess.run([SETTE, "match", *QUICK, "--games", "2"], stdout=subprocess.PIPE, stderr=theirs, check=True)
        self.assertRegex(os.read(ours, 1 << 16), rb"\r\x1b\[K\[#+\.+\] 1/2 games, \d+:\d\d:\d\d left")
        os.close(ours)
        os.close(theirs)
