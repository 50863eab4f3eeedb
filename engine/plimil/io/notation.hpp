// Moves and their outcomes as text.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/plimil/move.hpp"

namespace sette::plimil {

std::string write_move(Move move);        // d3d4x
std::string write_step(Step<Move> step);  // d3d4x:sBlN

// The pass, and each kind of move between these pegs in each direction.
std::vector<std::string> write_every_move(Bitboard pegs);

struct MoveToken {
  Move move;
  std::optional<Outcome> outcome;
};

// Checks the spelling only. Throws InputError.
MoveToken read_move(std::string_view token);

}  // namespace sette::plimil
