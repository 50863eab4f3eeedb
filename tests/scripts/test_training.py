import fcntl
import json
import shutil

from lab_harness import ROOT, LabTest
from process_test import skip_unless_importable

with skip_unless_importable():
    import jax
    import numpy as np

    from sette.training import model
    from sette.training.network import Network, Variant
    from sette.training.run import Run
    from sette.training.samples import Dataset

# Otherwise JAX compiles each operation separately, which takes seconds.
losses, predict = jax.jit(model.losses), jax.jit(model.predict)

BUILT_IN = ROOT / "search" / "plimil" / "built-in.net"
STORED_GAMES = ROOT / "tests" / "protocol" / "training" / "format-1.games"


class TrainingTest(LabTest):
    def setUp(self):
        super().setUp()
        self.boards = self.folder / "my boards.ini"
        self.boards.write_text("[east:plimil]\nfacing = e\n")
        self.run_folder = self.folder / "run"
        self.train = ["train", "--variant", "east", "--variant-path", self.boards, "--dir", self.run_folder]
        self.train += ["--games", 150, "--nodes", 16, "--gate-games", 20, "--option", "SetupSteps=50"]

    def generations(self):
        return json.loads((self.run_folder / "run.json").read_text())["generations"]

    def check_engine_agrees(self, path, games):
        [predictions] = games.batches(1, 500, 0, predicted_by=path)
        [samples] = games.batches(1, 500, 0)
        value, policy, guess = map(np.exp, predict(Network.load(path).weights, samples))
        asked = samples["guess_ways"].any(axis=1)
        self.assertGreater(asked.sum(), 20)
        self.assertGreater(value[:, 0].std(), 0.05)
        np.testing.assert_allclose(predictions["value"][:, :2], value, atol=0.005)
        np.testing.assert_allclose(predictions["visits"] / 65535, policy, atol=0.005)
        np.testing.assert_allclose(predictions["guess_ways"][asked] / 65535, guess[asked], atol=0.005)

    def test_a_training_run_in_format_1_opens(self):
        shutil.copytree(ROOT / "tests" / "scripts" / "training-format-1", self.run_folder)
        [stored] = json.loads((self.run_folder / "run.json").read_text())["variants"]
        run = Run.open(self.run_folder, [Variant(**stored)])
        self.assertEqual((run.best_elo(), run.best_network().name), (676.1, "0000.net"))

    def test_a_killed_run_resumes_and_learns_a_network_that_the_engine_runs_as_the_trainer_does(self):
        first_games = self.run_folder / "games" / "0000-0.games"
        process = self.start(*self.train)
        self.wait_while_running(process, lambda: first_games.exists() and first_games.stat().st_size > 50_000)
        before = first_games.read_bytes()[:30_000]
        process.kill()
        process.wait()
        with first_games.open("rb") as file:
            fcntl.flock(file, fcntl.LOCK_EX)  # waits for the engine that it left behind

        self.assertIn("Generation 0: 150 games", self.lab(*self.train, "--generations", 1))
        self.assertTrue(first_games.read_bytes().startswith(before))
        [first] = self.generations()
        self.assertNotIn("Generation 0", self.lab(*self.train, "--generations", 2))
        self.assertEqual(self.generations()[0], first)
        self.assertEqual(len(self.generations()), 2)
        self.assertTrue((self.run_folder / "strength.png").read_bytes().startswith(b"\x89PNG"))

        path = self.run_folder / "networks" / "0001.net"
        network, games = Network.load(path), Dataset.open(self.binary, [first_games.with_stem("0001-0")])
        self.assertEqual([variant.definition["facing"] for variant in network.trained_on], ["e"])
        [batch] = games.batches(1, 2000, 1)
        untrained = Network.untrained(games.features, games.shape, 128, 0)
        for after, start in zip(losses(network.weights, batch), losses(untrained.weights, batch), strict=True):
            self.assertLess(after, start - 0.02)
        self.check_engine_agrees(path, games)

        self.boards.write_text("[east:plimil]\nfacing = s\n")
        self.assertIn("is for other rules", self.lab(*self.train, status=2))

    def test_training_learns_three_player_jungle_with_only_a_value_head(self):
        flags = ["--variant", "jungle3", "--games", 800, "--gate-games", 20, "--generations", 1, "--seed", 1]
        self.lab("train", "--dir", self.run_folder, *flags)
        games = Dataset.open(self.binary, [self.run_folder / "games" / "0000-0.games"])
        path = self.run_folder / "networks" / "0000.net"
        [predictions], [samples] = games.batches(1, 1000, 0, predicted_by=path), games.batches(1, 1000, 0)
        weights = Network.load(path).weights
        np.testing.assert_allclose(samples["value"].sum(axis=1), 1, atol=1e-4)
        np.testing.assert_allclose(predictions["value"], np.exp(predict(weights, samples).value), atol=0.005)
        self.assertLess(losses(weights, samples).value, np.log(3) - 0.02)

    def test_a_seed_repeats_a_training_run_on_any_number_of_threads(self):
        runs = []
        for number, (seed, threads) in enumerate(((1, 1), (1, 3), (2, 3))):
            self.run_folder = self.folder / str(number)
            flags = ["--variant", "jungle3", "--games", 40, "--nodes", 1, "--gate-games", 6, "--dir", self.run_folder]
            self.lab("train", *flags, "--seed", seed, "--threads", threads, "--generations", 1)
            files = [path.read_bytes() for path in sorted(self.run_folder.glob("*/*"))]
            runs.append((files, [{**generation, "seconds": 0} for generation in self.generations()]))
        self.assertEqual(len(runs[0][0]), 2)
        self.assertTrue(runs[0] == runs[1], "the same seed gave other games, networks or scores")
        self.assertTrue(runs[0][0][0] != runs[2][0][0], "another seed gave the same games")

    def test_the_engine_and_the_trainer_agree_on_the_built_in_network_which_saves_unchanged(self):
        self.check_engine_agrees(BUILT_IN, Dataset.open(self.binary, [STORED_GAMES]))
        Network.load(BUILT_IN).save(self.folder / "copy.net")
        self.assertEqual((self.folder / "copy.net").read_bytes(), BUILT_IN.read_bytes())

    def test_guesses_only_changes_only_the_belief_weights(self):
        out = self.folder / "studied.net"
        self.lab("fit", STORED_GAMES, "--from", BUILT_IN, "--guesses-only", "--samples", 5000, "--out", out)
        before, after = Network.load(BUILT_IN), Network.load(out)
        changed = [name for name in before.weights if not np.array_equal(before.weights[name], after.weights[name])]
        self.assertEqual(changed, ["guesses"])
        self.assertEqual(after.trained_on, before.trained_on)

    def test_a_mistake_in_train_or_fit_gets_one_line_and_writes_nothing(self):
        cut_network, cut_games = self.folder / "cut.net", self.folder / "cut.games"
        cut_network.write_bytes(BUILT_IN.read_bytes()[:-5])
        cut_games.write_bytes(STORED_GAMES.read_bytes()[:-5])
        fit = ["fit", "--out", self.folder / "new.net"]
        for arguments, cause in (
            ([*self.train, "--variant", "wset"], "unknown variant 'wset'"),
            ([*self.train, "--option", "Exploraton=3"], "unknown option 'Exploraton'"),
            ([*self.train, "--engine", self.folder / "absent"], "cannot run the engine"),
            ([*self.train, "--from", cut_network], "cut.net': it is cut off"),
            ([*self.train, "--dir", self.folder], "holds files, but no training run"),
            ([*fit, cut_games], "cut.games': game 3: it is cut off"),
            ([*fit, STORED_GAMES, "--from", cut_network], "cut.net': it is cut off"),
            (["fit", STORED_GAMES, "--out", cut_network], "exists"),
        ):
            with self.subTest(cause):
                self.assertIn(cause, self.refused(*arguments))
        self.assertEqual(sorted(self.folder.iterdir()), [cut_games, cut_network, self.boards])
