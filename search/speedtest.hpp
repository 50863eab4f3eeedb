#pragma once

#include <vector>

#include "search/player.hpp"

namespace sette::search {

struct Speedtest {
  int positions = 0;
  std::uint64_t simulations = 0;
  Duration elapsed{};
  // The position with the median speed. Where nearly every line repeats, simulations need no evaluation and run up to
  // fifty times as fast, so a few such positions would swamp a mean.
  Progress median;
};

Progress median_by_speed(std::vector<Progress> searches);

// Searches each position of a fixed game from its mover's view, each for an equal share of `total`.
Speedtest speedtest(Player& player, Milliseconds total);

}  // namespace sette::search
