#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/game.hpp"

namespace sette::match {

// How a game starts, before any engine is asked.
struct Opening {
  std::optional<std::string> fen;
  std::vector<std::string> setups;
};

// Both read the contents of a file, check every entry against the variant, and spell it as on output.
// They throw InputError with the line at fault.
std::vector<Opening> read_setups(const Variant& variant, std::string_view bytes);
std::vector<Opening> read_positions(const Variant& variant, std::string_view bytes);

}  // namespace sette::match
