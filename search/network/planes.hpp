// A network's inputs are bits, in planes of 64.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

#include "engine/util/cpu.hpp"

namespace sette::search {

template <std::size_t Count>
using Planes = std::array<std::uint64_t, Count>;

// Thermometer coding: packs numbers into a plane, with one bit for each threshold that a number reaches. A small change
// flips few bits.
class ThermometerEncoder {
 public:
  template <int... Thresholds>
  SETTE_INLINE constexpr ThermometerEncoder& add(int number) {
    constexpr int kHighest = std::max({Thresholds...});
    return append(kReadings<kHighest, Thresholds...>[static_cast<std::size_t>(std::clamp(number, 0, kHighest))],
                  sizeof...(Thresholds));
  }

  // The thresholds are 1 to `Highest`.
  template <int Highest>
  SETTE_INLINE constexpr ThermometerEncoder& add_up_to(int number) {
    return append((std::uint64_t{1} << std::clamp(number, 0, Highest)) - 1, Highest);
  }

  // One bit for each number from 1 to `Highest`, and none for any other.
  template <int Highest>
  SETTE_INLINE constexpr ThermometerEncoder& add_one_of(int number) {
    return append(number <= Highest ? (std::uint64_t{1} << number) >> 1 : 0, Highest);
  }

  SETTE_INLINE constexpr ThermometerEncoder& add_flag(bool set) { return append(static_cast<std::uint64_t>(set), 1); }

  [[nodiscard]] constexpr std::uint64_t plane() const { return bits_; }

 private:
  template <int Highest, int... Thresholds>
  static constexpr auto kReadings = [] {
    std::array<std::uint8_t, Highest + 1> readings{};
    for (int number = 0; number <= Highest; ++number) {
      readings[number] = static_cast<std::uint8_t>((1U << ((number >= Thresholds ? 1 : 0) + ...)) - 1);
    }
    static_assert(sizeof...(Thresholds) <= 8);
    return readings;
  }();

  SETTE_INLINE constexpr ThermometerEncoder& append(std::uint64_t reading, std::size_t width) {
    bits_ = (bits_ << width) | reading;
    return *this;
  }

  std::uint64_t bits_ = 0;
};

}  // namespace sette::search
