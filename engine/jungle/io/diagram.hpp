#pragma once

#include <string>
#include <vector>

#include "engine/jungle/position.hpp"

namespace sette::jungle {

// The circuit as a ring of squares, clockwise from the top left, and what each player has.
std::vector<std::string> draw_diagram(const Position& position);

}  // namespace sette::jungle
