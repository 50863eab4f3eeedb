from harness import EXAMPLE, SETTE, MatchTest, mock_command


class CheckTest(MatchTest):
    def test_check_finds_sette_a_full_engine(self):
        self.assertIn("It is a full engine.", self.sette("check", SETTE, "--level", "full", "--timeout", 30).stdout)

    def test_the_example_player_passes_the_player_level_and_never_forfeits(self):
        player, full = self.sette("check", EXAMPLE, "--timeout", 0.5).stdout.split("Full level")
        self.assertNotIn("FAIL", player)
        self.assertRegex(full, r"FAIL  queries\n.*no answer.*\n +To mend: ")
        summary = self.match(
            "--engine", f"cmd={EXAMPLE}", "--engine", f"cmd={EXAMPLE}", "--games", 100, "-each", "nodes=1"
        )
        self.assertEqual(summary["forfeits"], {})

    def test_check_tells_a_broken_engine_what_to_mend(self):
        report = self.sette("check", mock_command("twice"), "--timeout", 0.3, status=1).stdout
        self.assertRegex(report, r"FAIL  one bestmove for each go\n.*unasked")
        report = self.sette("check", mock_command("mute"), "--startup", 0.3, status=1).stdout
        self.assertRegex(report, r"no uciok.*\n.*To mend: .*flush.*\nIt is not yet a player")
