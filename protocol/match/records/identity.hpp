// What makes a match the same match. Every record holds it, as JSON text.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "protocol/match/plan.hpp"

namespace sette::match {

// `deal_seed` is the plan's seed, or without one a fresh number. Reads the files that the engines use.
std::string identity_of(const MatchPlan& plan, const std::vector<std::string>& program_hashes, std::uint64_t deal_seed);

// Returns the deal seed of the stored match. Throws InputError, naming a difference, unless it is the same match.
std::uint64_t check_same_match(const std::string& stored, const std::string& wanted);

// In the order of the command line.
std::vector<std::string> engine_names_in(const std::string& identity);

// The parts of an identity by what they describe, such as "the variant", to compare runs with.
std::map<std::string, std::string> parts_of(const std::string& identity);

}  // namespace sette::match
