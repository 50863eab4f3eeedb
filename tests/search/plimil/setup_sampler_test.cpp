#include "search/plimil/setup_sampler.hpp"

#include <doctest/doctest.h>

#include <cmath>
#include <map>

#include "search/network/registry.hpp"
#include "search/plimil/network_evaluator.hpp"
#include "tests/support/games.hpp"

namespace sette::test {
namespace {

using namespace plimil;

search::Line<std::string> learned_setup(const Game& game, std::uint64_t seed, int steps,
                                        const search::Limits& limits = {}) {
  search::Settings settings;
  settings.eval.network = search::built_in_networks()[0];
  settings.eval.tunables.setup_steps = steps;
  const std::atomic<bool> never = false;
  NetworkEvaluator evaluator(*settings.eval.network, settings.eval.tunables);
  return sample_setup(belief_of(game, game.mover()).origin(), evaluator, {limits, settings, seed, never});
}

TEST_CASE("learned set-ups are legal on any board, for either seat") {
  for (const char* variant : {"plimil", "plimil10", "mini", "tiny", "full", "gamble"}) {
    const auto game = game_after("", variant);
    while (game->phase() == Phase::SetUp) REQUIRE_NOTHROW(game->play(learned_setup(*game, 1, 300).moves.at(0)));
  }
}

TEST_CASE("with no time left, the annealing of a set-up takes no step") {
  const auto game = game_after("");
  const auto not_annealed = learned_setup(*game, 1, 0).moves;
  search::Limits by_move;
  by_move.move_time = Milliseconds{0};
  search::Limits by_clock;
  by_clock.clock = search::GameClock{};
  CHECK(learned_setup(*game, 1, 300).moves != not_annealed);
  CHECK(learned_setup(*game, 1, 300, by_move).moves == not_annealed);
  CHECK(learned_setup(*game, 1, 300, by_clock).moves == not_annealed);
}

TEST_CASE("set-ups are annealed to a higher temperature only on a board that has fewer than the standard one") {
  const auto scale_on = [](const char* variant) {
    return setup_temperature_scale(belief_of(*game_after("", variant), 0).state().rules());
  };
  for (const char* variant : {"plimil", "plimil10", "full"}) CHECK(scale_on(variant) == doctest::Approx(1));
  CHECK(scale_on("tiny") == doctest::Approx(std::log(174'904'810'080.0) / std::log(180.0)).epsilon(0.01));
}

TEST_CASE("the two seats' hopes of their own set-ups add up to about one win") {
  for (const char* variant : {"plimil", "plimil-book", "plimil10", "plimil10-book"}) {
    double sum = 0;
    for (const char* before : {"", "?"}) {
      for (std::uint64_t seed = 0; seed < 8; ++seed)
        sum += learned_setup(*game_after(before, variant), seed, search::Tunables{}.setup_steps).score / 8;
    }
    CAPTURE(variant);
    CHECK(std::abs(sum - 1) < 0.08);
  }
}

TEST_CASE("learned set-ups differ from each other, and the network likes them far more than random ones") {
  for (const char* before : {"", "?"}) {
    const auto game = game_after(before);
    std::map<std::string, int> drawn;
    double gain = 0;
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
      const auto setup = learned_setup(*game, seed, search::Tunables{}.setup_steps);
      ++drawn[setup.moves.at(0)];
      gain += (setup.score - learned_setup(*game, seed, 0).score) / 12;
    }
    CHECK(drawn.size() == 12);
    CHECK(gain > 0.04);
  }
}

}  // namespace
}  // namespace sette::test
