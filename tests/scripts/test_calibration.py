from lab_harness import BUILT_IN, FORMAT_1, STORED_GAMES, LabTest
from process_test import skip_unless_importable

with skip_unless_importable():
    import numpy as np

    from sette.training.belief import is_belief_weight
    from sette.training.calibration import Errors, corrected, group_corrections, platt_scaling
    from sette.training.network import Network
    from sette.training.samples import BIAS_GROUPS_PER_VARIANT, Dataset


class CalibrationTest(LabTest):
    def test_platt_scaling_finds_each_groups_factor_and_offset_through_the_luck_of_results(self):
        rng, count = np.random.default_rng(0), 400_000
        truth = np.array([[0.0, -0.3], [0.15, 0.1], [0.0, 0.0]], np.float32)
        groups, values = rng.integers(0, 2, count), rng.uniform(0.05, 0.95, count).astype(np.float32)
        results = rng.random(count) < corrected(values, truth[groups])
        found = platt_scaling(Errors(groups, values, results - values), np.zeros_like(truth), 1)
        np.testing.assert_allclose(found, truth, atol=0.03)

    def test_platt_scaling_hardly_corrects_a_group_of_one_lucky_game_however_often_it_was_sampled(self):
        count = 10_000
        lucky = Errors(np.zeros(count, int), np.full(count, 0.5), np.full(count, 0.5))
        self.assertLess(np.abs(platt_scaling(lucky, np.zeros((1, 2)), count / 100)).max(), 0.7)

    def test_a_bias_group_with_no_games_is_corrected_as_its_variant_and_a_variant_with_none_not_at_all(self):
        count = 10_000
        gloomy = Errors(np.zeros(count, int), np.full(count, 0.5), np.full(count, 0.1))
        played, other = np.split(group_corrections(gloomy, 2, 1), [BIAS_GROUPS_PER_VARIANT])
        np.testing.assert_allclose(corrected(np.full(len(played), 0.5), played), 0.6, atol=0.01)
        self.assertFalse(other.any())

    def test_calibrate_moves_the_value_towards_the_results_and_keeps_the_policy_and_the_belief(self):
        out, games = self.folder / "true.net", Dataset.open(self.binary, [STORED_GAMES])
        self.lab("calibrate", STORED_GAMES, "--from", BUILT_IN, "--samples", 60_000, "--out", out)
        played, old, new = (next(games.batches(1, 2000, 0, predicted_by=by)).fields for by in (None, BUILT_IN, out))
        errors, moved = (played["result"] - played["value"])[:, 0], (new["value"] - old["value"])[:, 0]
        self.assertGreater(np.corrcoef(errors, moved)[0, 1], 0.3)
        self.assertLess(np.abs(new["visits"] / 65535 - old["visits"] / 65535).sum(axis=1).mean(), 0.1)
        before, after = Network.load(BUILT_IN).weights, Network.load(out).weights
        for name in filter(is_belief_weight, before):
            np.testing.assert_array_equal(after[name], before[name])

    def test_calibrate_changes_another_variants_values_less_if_that_is_in_the_transfer_set(self):
        others = self.folder / "others.games"
        flags = ["--variant", "plimil10", "--games", 40, "--nodes", 4, "--threads", 1, "--seed", 1]
        self.binary.run(["selfplay", "--out", others, *flags])

        def values(network):
            return next(Dataset.open(self.binary, [others]).batches(1, 2000, 0, predicted_by=network)).fields["value"]

        def drift(name, *flags):
            out = self.folder / name
            self.lab("calibrate", STORED_GAMES, "--from", BUILT_IN, "--samples", 60_000, "--out", out, *flags)
            return np.abs(values(out) - values(BUILT_IN)).mean()

        self.assertLess(drift("with.net", "--transfer-set", others), drift("without.net") / 2)

    def test_a_mistake_in_calibrate_gets_one_line_and_writes_nothing(self):
        jungle, out = self.folder / "jungle.games", self.folder / "true.net"
        self.binary.run(["selfplay", "--variant", "jungle", "--games", 1, "--out", jungle])
        for arguments, cause in (
            ([jungle, "--from", BUILT_IN, "--out", out], "the games have no secrets"),
            ([STORED_GAMES, "--from", FORMAT_1, "--out", out], "has the features 'plimil-1'; fit it first"),
            ([STORED_GAMES, "--from", BUILT_IN, "--out", jungle], "exists"),
            ([STORED_GAMES, "--from", BUILT_IN, "--out", out, "--transfer-set", jungle], "jungle.games"),
        ):
            with self.subTest(cause):
                self.assertIn(cause, self.refused("calibrate", *arguments))
        self.assertEqual(list(self.folder.iterdir()), [jungle])
