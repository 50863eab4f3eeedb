#pragma once

#include <functional>
#include <string>
#include <vector>

#include "protocol/match/summary.hpp"

namespace sette::match {

// The standings of all the games in these record files, with engines matched by name. A game that stands in two of
// them counts once. Throws InputError.
Summary merge_records(const std::vector<std::string>& paths, const std::function<void(const std::string&)>& warn);

}  // namespace sette::match
