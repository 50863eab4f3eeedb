#pragma once

#include <array>

#include "search/searcher.hpp"

namespace sette::plimil {

inline constexpr std::array kBenchPositions{
    search::BenchPosition{"plimil", "? ?"},
};

}  // namespace sette::plimil
