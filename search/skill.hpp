#pragma once

#include <cstdint>
#include <limits>

namespace sette::search {

// What a Skill Level allows. None of it is a time, so that a level is the same on every machine.
struct Skill {
  std::uint64_t simulations = std::numeric_limits<std::uint64_t>::max();
  float blunders = 0;      // the chance that a move is made at random
  float setup_effort = 1;  // the share of the usual work that a set-up gets
};

Skill skill_at(int level);

}  // namespace sette::search
