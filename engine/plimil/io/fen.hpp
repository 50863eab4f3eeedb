#pragma once

#include <string>
#include <string_view>

#include "engine/plimil/secrets.hpp"

namespace sette::plimil {

// Throws InputError.
Origin read_fen(const Rules& rules, std::string_view fen);

// `seen` is the position as both players know it, and `known` the same position as the FEN's reader does.
std::string write_fen(const Position& seen, const Position& known);

// The FEN's letters for one peg, and for one block's three counters.
char peg_letter(const Position& seen, const Position& known, Square square);
std::string counter_letters(const Position& seen, const Position& known, Square square);

}  // namespace sette::plimil
