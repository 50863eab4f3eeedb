#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>

#include "engine/random.hpp"
#include "protocol/match/stats/ratings.hpp"
#include "protocol/match/stats/sequential_test.hpp"

namespace sette::test {
namespace {

using namespace match;

bool rounds_to(double value, double expected) { return std::abs(value - expected) < 0.005; }

TEST_CASE("Elo agrees with fastchess") {
  const Strength strength = strength_from({34, 54, 63, 64, 75});
  CHECK(rounds_to(strength.elo.value, 55.58));
  CHECK(rounds_to(strength.elo.margin, 27.65));
  CHECK(rounds_to(strength.normalised_elo.value, 57.94));
  CHECK(rounds_to(strength.normalised_elo.margin, 28.28));
  CHECK(strength.superiority > 0.9999);
  CHECK(strength_from({5, 1, 7, 1, 5}).superiority == 0.5);
  CHECK(rounds_to(100 * strength_from({48, 0, 0, 0, 52}).superiority, 65.55));  // 0.4 deviations above a half
}

TEST_CASE("the log-likelihood ratio agrees with fastchess") {
  CHECK(rounds_to(Sprt{0, 2}.llr({365, 16618, 36229, 16974, 390}), 2.25));
  CHECK(rounds_to(Sprt{-1.75, 0.25}.llr({127, 4883, 10712, 5150, 104}), 3.01));
  CHECK(rounds_to(Sprt{0, 5}.llr({0, 0, 0, 0, 5550}), 111.80));
}

TEST_CASE("the log-likelihood ratio is finite and symmetric for any counts, at the widest bounds too") {
  Random random(1);
  for (int round = 0; round < 2000; ++round) {
    Pentanomial counts{};
    for (std::uint64_t& count : counts) count = std::uint64_t{random.below(2)} * random.below(1U << random.below(20));
    const double bound = round % 2 == 0 ? 10 : 200;
    const double llr = Sprt{0, bound}.llr(counts);
    std::ranges::reverse(counts);
    REQUIRE(Sprt{-bound, 0}.llr(counts) == doctest::Approx(-llr).epsilon(0.001));
  }
}

double share_accepting_h1(const Weights<5>& pairs, const Sprt& sprt) {
  constexpr int kRuns = 1000;
  Random random(2);
  int accepted = 0;
  for (int run = 0; run < kRuns; ++run) {
    SequentialTest test(sprt);
    for (std::uint64_t pair = 1; test.state().verdict == Verdict::Open; ++pair) test.add(pair, random.draw(pairs));
    accepted += static_cast<int>(test.state().verdict == Verdict::H1);
  }
  return static_cast<double>(accepted) / kRuns;
}

TEST_CASE("in simulation the SPRT errs about as often as it says") {
  const Sprt sprt{0, strength_from({38, 20, 100, 24, 58}).normalised_elo.value};  // about 35
  const double false_h1 = share_accepting_h1({48, 22, 100, 22, 48}, sprt);
  const double false_h0 = 1 - share_accepting_h1({38, 20, 100, 24, 58}, sprt);
  MESSAGE("error rates ", false_h1, " and ", false_h0);
  CHECK(std::abs(false_h1 - 0.05) < 0.02);
  CHECK(std::abs(false_h0 - 0.05) < 0.02);
}

TEST_CASE("an SPRT counts pairs in the order of the schedule") {
  SequentialTest test({0, 100});
  for (std::uint64_t pair = 100; pair > 1; --pair) test.add(pair, pair < 50 ? 4 : 0);
  CHECK(pairs_in(test.state().counts) == 0);
  test.add(1, 4);
  CHECK(test.state().verdict == Verdict::H1);
  CHECK(test.state().counts[0] == 0);
}

TEST_CASE("ratings recover the strengths that the games were drawn from") {
  const std::array<double, 4> truth{150, 50, -20, -180};
  Random random(3);
  Standings standings;
  for (std::uint64_t game = 0; game < 24'000; ++game) {
    const std::size_t first = game / 2 % 4;
    const std::size_t second = (first + 1 + (game / 8 % 3)) % 4;
    referee::GameRecord record;
    record.pair = game / 2;
    record.players = {std::to_string(first), std::to_string(second)};
    record.leaders.add(random.below(1'000'000) < 1e6 / (1 + std::pow(10, (truth[second] - truth[first]) / 400)) ? 0
                                                                                                                : 1);
    standings.add(record);
  }
  const std::vector<Rating> ratings = rate(standings);
  for (std::size_t i = 0; i < truth.size(); ++i) {
    CHECK(ratings.at(i).name == std::to_string(i));
    CHECK(std::abs(ratings[i].elo.value - truth[i]) < 10);
    CHECK(std::abs(ratings[i].elo.margin - 7) < 1);
  }
}

}  // namespace
}  // namespace sette::test
