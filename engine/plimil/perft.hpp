#pragma once

#include <cstdint>

#include "engine/plimil/position.hpp"
#include "engine/util/cpu.hpp"

namespace sette::plimil {

// The number of sequences of `depth` moves that start with `move`, in a position with nothing unknown.
std::uint64_t perft(const Position& position, Move move, int depth, CpuChoice cpu);

}  // namespace sette::plimil
