#pragma once

#include <cstdint>

#include "engine/cpu.hpp"
#include "engine/plimil/position.hpp"

namespace sette::plimil {

// The number of sequences of `depth` moves that start with `move`, in a position with nothing unknown.
std::uint64_t perft(const Position& position, Move move, int depth, CpuChoice cpu);

}  // namespace sette::plimil
