// The rulebook's run of games, in which the board turns and the old secret pegs become fixed ones.
#pragma once

#include <string>

#include "engine/plimil/position.hpp"

namespace sette::plimil {

// Whether a quarter turn maps the pegs onto themselves, and the zones onto fixed pegs.
bool has_series(const Rules& rules);

// The FEN of the next game, after a clockwise turn. `last` knows the size of every peg.
std::string next_in_series(const Position& last);

}  // namespace sette::plimil
