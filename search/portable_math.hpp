// The C library's log and exp differ by processor. These use only + − × ÷, so every build searches the same tree.
#pragma once

#include <bit>
#include <cstdint>
#include <numbers>

#include "engine/cpu.hpp"

namespace sette::search {

// Within 0.002 of the natural logarithm, for x of at least 1.
SETTE_INLINE constexpr float rough_log(float x) {
  const auto bits = std::bit_cast<std::uint32_t>(x);
  const auto exponent = static_cast<float>(static_cast<int>(bits >> 23) - 127);
  const float fraction = std::bit_cast<float>((bits & 0x007FFFFFU) | 0x3F800000U) - 1.0F;
  return (exponent * std::numbers::ln2_v<float>)+(fraction *
                                                  (0.98620F + (fraction * (-0.40832F + (fraction * 0.11527F)))));
}

// Halves the argument until a short series is enough, then squares back.
constexpr double portable_exp(double x) {
  constexpr int kHalvings = 12;
  const double small = x / (1 << kHalvings);
  double result = 1;
  for (int term = 6; term > 0; --term) result = 1 + (result * small / term);
  for (int i = 0; i < kHalvings; ++i) result *= result;
  return result;
}

constexpr double logistic(double x) { return 1 / (1 + portable_exp(-x)); }

}  // namespace sette::search
