import re

from harness import QUICK, MatchTest, mock, tokens

SETUP = re.compile(r"(?:[a-h][1-8]=[sl][BRN]{3},?){12}")


class SecretsTest(MatchTest):
    def recorded_games(self, *arguments):
        """Plays two recording engines. Returns each process's games, as the lines that it was sent in each."""
        engines = [*mock("good", self.mock_logs, name="a"), *mock("good", self.mock_logs, name="b")]
        self.match(*engines, "--each", "nodes=5", *arguments)
        mock_logs = [log.read_text().split("ucinewgame\n")[1:] for log in self.mock_logs.iterdir()]
        return [[game.splitlines() for game in games] for games in mock_logs if games]

    def check_process(self, games):
        held, faced = set(), set()
        for lines in games:
            positions = [line.split()[3:] for line in lines if line.startswith("position startpos")]
            others = [line for line in lines if not line.startswith("position startpos")]
            self.assertLessEqual(set(others), {"isready", "go nodes 5", "quit"})
            seat = len(positions[0]) % 2
            matches = [r for r in self.records() if tokens(r["moves"])[: len(positions[-1]) - 2] == positions[-1][2:]]
            self.assertEqual(len(matches), 1)
            setups = tokens(matches[0]["setups"])
            view = [setup if builder == seat else "?" for builder, setup in enumerate(setups)]
            for position in positions:
                self.assertEqual(position, (view + tokens(matches[0]["moves"]))[: len(position)])
            self.assertNotIn(setups[1 - seat], held | faced)
            held.update(SETUP.findall(" ".join(lines)))
            faced.add(setups[1 - seat])
        self.assertFalse(held & faced)

    def check(self, *arguments):
        processes = self.recorded_games(*arguments)
        self.assertEqual(sum(map(len, processes)), 2 * len(self.records()))
        for games in processes:
            self.check_process(games)
        return len(processes)

    def test_an_engine_is_told_its_own_set_up_and_the_public_moves_and_nothing_else(self):
        self.assertEqual(self.check("--games", 10), 2)

    def test_no_process_faces_a_set_up_that_it_has_held_and_none_is_restarted_for_that(self):
        self.assertLessEqual(self.check("--games", 24, "--setups", "random", "--concurrency", 2), 8)
        records = self.records()
        for first, second in zip(records[::2], records[1::2], strict=True):
            self.assertEqual(first["setups"], second["setups"])
            self.assertEqual(first["players"], second["players"][::-1])
        self.assertEqual(len({str(record["setups"]) for record in records}), 12)

    def test_no_process_faces_a_set_up_twice_when_the_file_of_set_ups_repeats(self):
        self.match(*QUICK, "--games", 3)
        lines = [" ".join(tokens(record["setups"])) for record in self.records()]
        self.out.unlink()
        setups = self.file("setups", "\ufeff# mine\r\n\r\n" + "\r\n".join(lines).lower())
        self.assertEqual(self.check("--games", 12, "--setups", setups), 8)
        self.assertEqual([" ".join(tokens(record["setups"])) for record in self.records()[::2]], lines * 2)

    def test_a_fen_is_sent_as_each_seat_knows_it(self):
        fen = (
            "...Ls.../.SLSlls./.LSLSss./LSLSLSll/slSLSLSL/.slSLSL./.lslSLS./...sL... "
            "a4=1bnr,a5=1nBb,b2=1rbn,b3=1bbn,b4=1nbn,c2=1brn,c3=1bbr,c4=1Bnb,d1=1bnn,d2=1rbn,d3=1Bbr,d8=2bRr,"
            "e1=1nBb,e6=2Rbr,e7=2nrn,e8=2rrn,f5=2Rnn,f6=2rnr,f7=2rrb,g5=2nrn,g6=2rnb,g7=2rbn,h4=2bRn,h5=2rrn b ne 0 0"
        )
        log = self.folder / "match.log"
        self.match(*QUICK, "--games", 4, "--positions", self.file("fens", fen), "--log", log)
        self.assertEqual([record["fen"] for record in self.records()], [fen] * 4)
        builders = {}
        for process, pegs, blocks in re.findall(r"(#\S+) > position fen (\S+) (\S+)", log.read_text()):
            self.assertEqual(pegs.count("?"), 8)
            builders.setdefault(process, set()).update(re.findall(r"=([12])[^,]*[brn]", blocks))
        self.assertEqual(sorted(map(sorted, builders.values())), [["1"]] * 4 + [["2"]] * 4)
