// Some of a match's games as JSON, which sette-lab carries from the Scheduler to a worker.
#pragma once

#include <string_view>
#include <vector>

#include "engine/util/json.hpp"
#include "protocol/match/conditions.hpp"

namespace sette::match {

struct Batch {
  Conditions conditions;
  std::vector<Assignment> assignments;
};

// Each engine lists the `files` that it needs, so that they can be sent with it.
Json write_conditions(const Conditions& conditions);
Json write_assignments(const std::vector<Assignment>& assignments);

// An object with those two as `conditions` and `assignments`. Every time in it is multiplied by `clock_scale`.
// Throws InputError.
Batch read_batch(std::string_view text, double clock_scale);

}  // namespace sette::match
