#pragma once

#include <string>

#include "engine/plimil/position.hpp"

namespace sette::plimil {

// Why a legal move cannot have had that outcome: the first thing in it that does not fit what is known.
std::string explain_impossible(const Position& position, Step<Move> step);

}  // namespace sette::plimil
