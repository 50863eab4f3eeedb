#include "search/speedtest.hpp"

#include <doctest/doctest.h>

namespace sette::test {
namespace {

TEST_CASE("the speed test's figure is swayed neither by a position of trivial simulations nor by one proven at once") {
  const auto search = [](std::uint64_t simulations, int milliseconds) {
    search::Progress progress;
    progress.simulations = simulations;
    progress.elapsed = Milliseconds{milliseconds};
    return progress;
  };
  const std::vector searches{search(900, 10), search(1, 0), search(50'000, 10), search(500, 5), search(1, 1)};
  CHECK(search::median_by_speed(searches).simulations == 500);
}

}  // namespace
}  // namespace sette::test
