#pragma once

#include <string>

#include "engine/game.hpp"
#include "engine/plimil/rules.hpp"

namespace sette::plimil {

// The FEN of what an onlooker sees: `pegs` and `blocks` give a letter for each square, with the `side` to move and
// Blue's `facing`. Nobody can see who built a block, so it gets the builder whose colour it shows, while that one has
// any left. Throws InputError.
std::string fen_of_sketch(const Rules& rules, const Json& sketch);

}  // namespace sette::plimil
