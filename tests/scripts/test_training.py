import fcntl
import json
import shutil
from dataclasses import replace

from lab_harness import BUILT_IN, FORMAT_1, ROOT, STORED_GAMES, LabTest
from process_test import skip_unless_importable

with skip_unless_importable():
    import jax
    import numpy as np

    from sette.training import belief, losses, model
    from sette.training.embedding import Bags
    from sette.training.fitting import FitConfig, Learner
    from sette.training.gating import Gate
    from sette.training.network import Network, Variant
    from sette.training.run import Result, Run
    from sette.training.samples import Dataset

FORMAT_3 = FORMAT_1.with_name("format-3.net")


compiled_predict = jax.jit(model.predict)  # otherwise JAX compiles each operation separately, which takes seconds


def chances(network, games, batch):
    weights = network.with_features(games.features, games.shape).weights
    logits = compiled_predict(weights, model.embed(weights, batch), batch.fields)
    return model.Logits(*(jax.nn.softmax(each) if each.ndim > 1 else jax.nn.sigmoid(each) for each in logits))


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
        value, draw, policy = chances(Network.load(path), games, samples)
        predicted = predictions.fields
        self.assertGreater(value[:, 0].std(), 0.05)
        np.testing.assert_allclose(predicted["value"][:, :2], value, atol=0.005)
        np.testing.assert_allclose(predicted["draw"], draw, atol=0.005)
        np.testing.assert_allclose(predicted["visits"] / 65535, policy, atol=0.005)

    def check_engine_agrees_on_the_belief(self, path, games):
        [predictions], [samples] = games.belief_batches(1, 200, 0, predicted_by=path), games.belief_batches(1, 200, 0)
        weights, ways = Network.load(path).weights, samples.fields["ways"]
        facts, random_setup = jax.jit(belief.predict)(weights, belief.embed(weights, samples), samples.fields)
        asked, expected = ways.any(axis=-1), jax.nn.softmax(belief.with_uniform_odds(facts, ways))
        self.assertGreater(facts.std(), 0.05)
        np.testing.assert_allclose(predictions.fields["ways"][asked] / 255, expected[asked], atol=0.015)
        np.testing.assert_allclose(
            predictions.fields["built_at_random"] / 65535, jax.nn.sigmoid(random_setup), atol=0.015
        )

    def open_stored_run(self, name):
        shutil.copytree(ROOT / "tests" / "scripts" / name, self.run_folder)
        stored = json.loads((self.run_folder / "run.json").read_text())["variants"]
        return Run.open(self.run_folder, [Variant(**variant) for variant in stored])

    def test_a_training_run_in_format_1_opens(self):
        run = self.open_stored_run("training-format-1")
        self.assertEqual((run.best_elo(), run.best_network().name), (676.1, "0000.net"))

    def test_a_training_run_in_format_2_opens(self):
        run = self.open_stored_run("training-format-2")
        self.assertEqual((run.best(), run.anchors(), list(run.generations[2].matches)), (2, [-1, 1], [-1, 1]))
        self.assertIsInstance(run.generations[2].matches[1], Result)

    def test_a_run_of_release_0_1_0_resumes_with_its_network_and_keeps_its_history(self):
        run = self.open_stored_run("training-format-1")
        shutil.copy(FORMAT_1, run.network_file(0))
        [before] = self.generations()
        flags = ["--variant", "lakes", "--variant-path", ROOT / "scripts" / "bench" / "boards.ini", "--dir", run.folder]
        flags += ["--games", 8, "--nodes", 8, "--gate-games", 4, "--option", "SetupSteps=5"]
        self.assertIn("against generation 0", self.lab("train", *flags, "--generations", 2))
        self.assertEqual({key: self.generations()[0][key] for key in before}, before)
        old, new = Network.load(FORMAT_1), Network.load(run.network_file(1))
        self.assertEqual(new.features, "plimil-3")
        np.testing.assert_allclose(new.weights["first"][: old.shape.inputs], old.weights["first"], atol=0.01)

    def test_a_network_of_format_1_gives_the_same_answers_once_it_has_the_newest_format_and_features(self):
        games = Dataset.open(self.binary, [STORED_GAMES])
        upgraded = self.folder / "upgraded.net"
        Network.load(FORMAT_1).with_features(games.features, games.shape).save(upgraded)
        [old], [new] = (games.batches(1, 500, 0, predicted_by=path) for path in (FORMAT_1, upgraded))
        for field in ("value", "visits", "guess_ways"):
            np.testing.assert_array_equal(old.fields[field], new.fields[field])
        self.check_engine_agrees(FORMAT_1, games)

    def test_an_embedding_bag_and_its_gradient_equal_the_dense_products(self):
        rng = np.random.default_rng(0)
        planes = rng.integers(0, 2**64, (700, 2), np.uint64)
        dense = np.unpackbits(planes.view(np.uint8), axis=1, bitorder="little").astype(np.float32)
        table = rng.integers(-200, 200, (128, 99)).astype(np.float32) / 1024
        gradients = rng.normal(size=(700, 99)).astype(np.float32)
        bags = Bags.of_set_bits(planes)
        np.testing.assert_array_equal(bags.sums(table), dense @ table)
        np.testing.assert_allclose(bags.table_gradient(gradients, 128), dense.T @ gradients, atol=1e-3)
        np.testing.assert_allclose(bags.frequencies(128), dense.mean(axis=0), atol=1e-4)

    def test_scores_that_are_all_too_hopeful_leave_the_value_at_the_results(self):
        class HopefulGames(Dataset):
            def batches(self, count, *arguments):
                [batch] = super().batches(1, *arguments)
                batch.fields["value"][:, :2], batch.fields["result"][:, :2] = (0.7, 0.3), (0.4, 0.6)
                return [batch] * count

        games = HopefulGames(**vars(Dataset.open(self.binary, [STORED_GAMES])))
        learner = Learner(Network.untrained(games.features, games.shape, 128, 0), games)
        learner.fit(games, FitConfig(300 * 1024, learning_rate=0.01))
        value = chances(learner.network, games, games.batches(1, 500, 0)[0]).value
        self.assertAlmostEqual(float(value[:, 0].mean()), 0.4, delta=0.03)

    def test_gating_needs_an_even_share_of_all_games_and_no_clear_loss(self):
        gate = Gate(None, self.binary, [], 2, 1)
        won, level, lost = Result(100, 80, 241, 80), Result(100, 47, -21, 68), Result(100, 35, -108, 72)
        self.assertEqual(
            [gate.passes(each) for each in ([won, level], [level, level], [won, lost])], [True, False, False]
        )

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
        untrained = Network.untrained(games.features, games.shape, 256, 0)
        after, start = (Learner(each, games).losses_on(games) for each in (network, untrained))
        for name in losses.Losses._fields:
            self.assertLess(after[name], start[name] - 0.02, name)
        self.assertGreater(self.generations()[0]["held_out"]["policy"], self.generations()[1]["held_out"]["policy"])
        self.check_engine_agrees(path, games)

        [checkpoint] = self.run_folder.glob("checkpoint-*")
        checkpoint.write_bytes(checkpoint.read_bytes()[:-99])
        self.assertIn("checkpoint-0001.npz' is corrupt; delete it", self.lab(*self.train, status=2))
        self.boards.write_text("[east:plimil]\nfacing = s\n")
        self.assertIn("is for other rules", self.lab(*self.train, status=2))

    def test_training_learns_three_player_jungle_with_only_a_value_head(self):
        flags = ["--variant", "jungle3", "--games", 800, "--gate-games", 20, "--generations", 1, "--seed", 1]
        self.lab("train", "--dir", self.run_folder, *flags)
        games = Dataset.open(self.binary, [self.run_folder / "games" / "0000-0.games"])
        path = self.run_folder / "networks" / "0000.net"
        [predictions], [samples] = games.batches(1, 1000, 0, predicted_by=path), games.batches(1, 1000, 0)
        network = Network.load(path)
        np.testing.assert_allclose(samples.fields["value"].sum(axis=1), 1, atol=1e-4)
        np.testing.assert_allclose(predictions.fields["value"], chances(network, games, samples).value, atol=0.005)
        self.assertLess(Learner(network, games).losses_on(games)["value"], np.log(3) - 0.02)

    def test_a_jungle_fit_learns_nothing_from_the_result_as_a_second_target(self):
        path = self.folder / "jungle.games"
        self.binary.run(["selfplay", "--variant", "jungle", "--games", 5, "--out", path])
        games = Dataset.open(self.binary, [path])
        [batch] = games.batches(1, 64, 0, 1)
        weights = Network.untrained(games.features, games.shape, 128, 0).weights | losses.no_search_bias(1, 4)
        other_results = batch.fields | {"result": batch.fields["result"][:, ::-1]}

        def gradients(loss, fields):
            return jax.grad(lambda sums: loss(weights, sums, fields).total())(model.embed(weights, batch))["inputs"]

        for loss, alike in (losses.bootstrapped_losses, True), (losses.losses, False):
            self.assertEqual(np.array_equal(gradients(loss, batch.fields), gradients(loss, other_results)), alike)

    def test_a_seed_repeats_a_training_run_on_any_number_of_threads(self):
        runs = []
        for number, (seed, threads) in enumerate(((1, 1), (1, 3), (2, 3))):
            self.run_folder = self.folder / str(number)
            flags = ["--variant", "jungle3", "--games", 40, "--nodes", 1, "--gate-games", 6, "--dir", self.run_folder]
            self.lab("train", *flags, "--seed", seed, "--threads", threads, "--generations", 3)
            files = [path.read_bytes() for path in sorted(self.run_folder.glob("*/*"))]
            runs.append((files, [{**generation, "seconds": 0} for generation in self.generations()]))
        self.assertEqual(len(runs[0][0]), 6)
        self.assertTrue(runs[0] == runs[1], "the same seed gave other games, networks or scores")
        self.assertTrue(runs[0][0][0] != runs[2][0][0], "another seed gave the same games")

    def test_the_engine_and_the_trainer_agree_on_the_built_in_network_which_saves_unchanged(self):
        self.check_engine_agrees(BUILT_IN, Dataset.open(self.binary, [STORED_GAMES]))
        Network.load(BUILT_IN).save(self.folder / "copy.net")
        self.assertEqual((self.folder / "copy.net").read_bytes(), BUILT_IN.read_bytes())

    def test_a_checkpoint_with_other_bias_groups_gives_its_weights_and_one_with_other_layers_does_not(self):
        games, path = Dataset.open(self.binary, [STORED_GAMES]), self.folder / "checkpoint.npz"
        stored, same, wider = (
            Network.untrained(games.features, games.shape, hidden, seed) for seed, hidden in enumerate((128, 128, 256))
        )
        Learner(stored, replace(games, variants=2 * games.variants)).save(path)
        for start, expected in (same, stored), (wider, wider):
            learner = Learner(start, games)
            learner.restore(path)
            np.testing.assert_array_equal(learner.network.weights["first"], expected.weights["first"])

    def test_guesses_only_changes_only_the_belief_weights(self):
        out = self.folder / "studied.net"
        self.lab("fit", STORED_GAMES, "--from", BUILT_IN, "--guesses-only", "--samples", 5000, "--out", out)
        before, after = Network.load(BUILT_IN), Network.load(out)
        changed = [name for name in before.weights if not np.array_equal(before.weights[name], after.weights[name])]
        self.assertIn("guesses", changed)
        self.assertTrue(all(map(belief.is_belief_weight, changed)))
        self.assertEqual(after.trained_on, before.trained_on)

    def test_the_belief_learns_from_nothing_and_the_engine_runs_it_as_the_trainer_does(self):
        games, path = Dataset.open(self.binary, [STORED_GAMES]), self.folder / "belief.net"
        learner = Learner(Network.untrained(games.features, games.shape, 128, 0), games)
        before = learner.losses_on(games)
        learner.fit(games, FitConfig(200_000, guesses_only=True))
        for name in ("belief", "guess"):
            self.assertLess(learner.losses_on(games)[name], before[name] - 0.1, name)
        learner.network.save(path)
        self.check_engine_agrees_on_the_belief(path, games)

    def test_imputed_secrets_make_fewer_pegs_unknown_in_the_samples(self):
        games, unknown_pegs = Dataset.open(self.binary, [STORED_GAMES]), slice(12 * 64, 13 * 64)
        plain, imputed = (
            next(replace(games, imputed_by=path).batches(1, 2000, 0)).bags["inputs"].frequencies(games.shape.inputs)
            for path in (None, FORMAT_3)
        )
        self.assertLess(imputed[unknown_pegs].sum(), 0.9 * plain[unknown_pegs].sum())

    def test_a_mistake_in_train_or_fit_gets_one_line_and_writes_nothing(self):
        cut_network, cut_games = self.folder / "cut.net", self.folder / "cut.games"
        cut_network.write_bytes(BUILT_IN.read_bytes()[:-5])
        cut_games.write_bytes(STORED_GAMES.read_bytes()[:-5])
        fit = ["fit", "--out", self.folder / "new.net"]
        for arguments, cause in (
            ([*self.train, "--variant", "wset"], "unknown variant 'wset'"),
            ([*self.train, "--option", "Exploraton=3"], "unknown option 'Exploraton'"),
            ([*self.train, "--shares", 1, 2], "one number for each --variant"),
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
