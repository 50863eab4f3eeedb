#pragma once

#include <chrono>

namespace sette {

using Clock = std::chrono::steady_clock;
using Milliseconds = std::chrono::milliseconds;

}  // namespace sette
