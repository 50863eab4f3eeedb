#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "protocol/match/stats/standings.hpp"

namespace sette::match {

struct Rating {
  std::string name;
  Estimate elo;
  std::uint64_t games = 0;
  double points = 0;
};

// The Elo ratings that best explain all the results, with a mean of zero, the highest first.
std::vector<Rating> rate(const Standings& standings);

}  // namespace sette::match
