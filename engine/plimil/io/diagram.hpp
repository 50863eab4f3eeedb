#pragma once

#include <string>
#include <vector>

#include "engine/plimil/position.hpp"

namespace sette::plimil {

// The board drawn for people. `seen` is the position as both players know it, and `known` as the reader does.
std::vector<std::string> draw_diagram(const Position& seen, const Position& known);

}  // namespace sette::plimil
