#pragma once

#include <string>
#include <string_view>

#include "engine/jungle/position.hpp"

namespace sette::jungle {

std::string write_fen(const Position& position);

// A seat's monkeys as a FEN has them: `10,17,z`.
std::string write_monkeys(const Position& position, Seat seat);

// Throws InputError, naming the part at fault.
Position read_fen(const Rules& rules, std::string_view fen);

}  // namespace sette::jungle
