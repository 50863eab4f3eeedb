#pragma once

#include <array>

#include "search/searcher.hpp"

namespace sette::jungle {

// A question of crocodiles, and a turn of three dice with four players.
inline constexpr std::array kBenchPositions{
    search::BenchPosition{"jungle", "roll:3456 wait wait m0+6 m6+5 m0+4 roll:2136 wait wait m0+3 t+1 roll:2345"},
    search::BenchPosition{
        "jungle4", "roll:2126 wait wait wait wait m0+6 m0+2 roll:1334 wait wait wait wait m0+4 roll:3245 rattle"},
};

}  // namespace sette::jungle
