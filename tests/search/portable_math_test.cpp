#include "search/util/portable_math.hpp"

#include <doctest/doctest.h>

#include <cmath>

namespace sette::test {
namespace {

using namespace search;

TEST_CASE("the search's own log and exp are near the library's") {
  for (int step = 0; step < 2000; ++step) {
    const auto x = static_cast<float>(std::pow(1.01, step));
    CHECK(std::abs(fast_log(x) - std::log(x)) < 0.002);
  }
  for (int x = -96; x <= 96; ++x) CHECK(portable_exp(x) / std::exp(x) == doctest::Approx(1).epsilon(1e-9));
  for (int step = -2999; step < 3000; ++step) {
    const float x = static_cast<float>(step) / 100;
    CHECK(std::abs((fast_exp(x) / std::exp(x)) - 1) < 0.0002);
  }
}

}  // namespace
}  // namespace sette::test
