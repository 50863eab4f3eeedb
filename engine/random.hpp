#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>

#include "engine/chance.hpp"
#include "engine/util/cpu.hpp"

namespace sette {

// A one-to-one mix in which every bit depends on every other.
SETTE_INLINE constexpr std::uint64_t mix64(std::uint64_t bits) {
  bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
  bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
  return bits ^ (bits >> 31);
}

// From the operating system.
std::uint64_t fresh_seed();

// SplitMix64. The standard library's distributions differ between builds; this gives one stream everywhere.
class Random {
 public:
  explicit constexpr Random(std::uint64_t seed) : state_(seed) { next(); }

  SETTE_INLINE constexpr std::uint64_t next() { return std::exchange(ready_, mix64(state_ += 0x9E3779B97F4A7C15)); }

  SETTE_INLINE constexpr unsigned below(unsigned bound) {
    return static_cast<unsigned>(((next() >> 32) * bound) >> 32);
  }

  // From 0 up to, but not including, 1.
  SETTE_INLINE constexpr float fraction() { return static_cast<float>(next() >> 40) * 0x1p-24F; }

  template <std::size_t N>
  SETTE_INLINE constexpr unsigned draw(const Weights<N>& weights) {
    const unsigned ticket = below(total_of(weights));
    unsigned option = 0;
    unsigned passed = 0;
    for (std::size_t i = 0; i + 1 < N; ++i) {
      passed += weights[i];
      option += static_cast<unsigned>(ticket >= passed);
    }
    return option;
  }

 private:
  std::uint64_t state_;
  std::uint64_t ready_ = 0;  // made one call ahead, so that a draw after a mispredicted branch does not wait for it
};

}  // namespace sette
