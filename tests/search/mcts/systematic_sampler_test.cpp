#include "search/mcts/systematic_sampler.hpp"

#include <doctest/doctest.h>

#include <cmath>
#include <numeric>

namespace sette::test {
namespace {

using namespace search;

TEST_CASE("systematic sampling gives each outcome its share of the simulations") {
  Random random(11);
  const std::array<double, 6> chances{3.0 / 28, 0, 4.0 / 28, 9.0 / 28, 0, 12.0 / 28};
  for (const std::uint32_t samples : {1U, 2U, 7U, 64U, 1024U}) {
    constexpr int kRounds = 20'000;
    std::array<double, 6> totals{};
    double worst = 0;
    for (int round = 0; round < kRounds; ++round) {
      for (SystematicSampler sampler(samples, random); !sampler.empty();) {
        const unsigned first = sampler.draw(Weights<2>{1, 3});
        const unsigned outcome = (3 * first) + sampler.draw(Weights<3>{3, 0, 4});
        const std::uint32_t taken = sampler.take();
        totals.at(outcome) += taken;
        worst = std::max(worst, std::abs(taken - (samples * chances.at(outcome))));
      }
    }
    CHECK(worst <= 1);
    CHECK(std::accumulate(totals.begin(), totals.end(), 0.0) == kRounds * samples);
    for (std::size_t i = 0; i < totals.size(); ++i)
      CHECK(std::abs((totals[i] / kRounds) - (samples * chances[i])) < 0.02);
  }
}

}  // namespace
}  // namespace sette::test
