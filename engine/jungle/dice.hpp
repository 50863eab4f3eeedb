#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "engine/chance.hpp"

namespace sette::jungle {

inline constexpr int kFaces = 6;
inline constexpr int kRedFaces = 3;

// The ordinary dice in ascending order. One that has been used is 0.
using Dice = std::array<std::uint8_t, 3>;

struct Roll {
  std::uint8_t uses = 0;  // the red die, less the dice that have been used
  Dice dice{};

  bool operator==(const Roll&) const = default;

  // Visits each different die that is left.
  template <class Visit>
  SETTE_INLINE void for_each_die(const Visit& visit) const {
    for (std::uint8_t last = 0; const std::uint8_t die : dice) {
      if (die != last) visit(int{die});
      last = die;
    }
  }

  SETTE_INLINE void spend(int die) {
    if (dice[2] == die) dice[2] = dice[1];
    if (dice[1] <= die) dice[1] = dice[0];
    dice[0] = 0;
    --uses;
  }
};

// The different ways in which the three ordinary dice can fall, and how often in 216 each does.
struct DiceCombinations {
  static constexpr std::size_t kCount = 56;
  std::array<Dice, kCount> dice{};
  Weights<kCount> ways{};
};

inline constexpr DiceCombinations kDiceCombinations = [] {
  constexpr std::array<std::uint8_t, 3> kOrders{6, 3, 1};
  DiceCombinations combinations;
  std::size_t next = 0;
  for (std::uint8_t low = 1; low <= kFaces; ++low) {
    for (std::uint8_t middle = low; middle <= kFaces; ++middle) {
      for (std::uint8_t high = middle; high <= kFaces; ++high, ++next) {
        combinations.dice[next] = {low, middle, high};
        combinations.ways[next] = kOrders[(low == middle ? 1 : 0) + (middle == high ? 1 : 0)];
      }
    }
  }
  return combinations;
}();

// The different rolls are numbered in the order of their notation.
inline constexpr unsigned kRolls = kRedFaces * DiceCombinations::kCount;

constexpr Roll roll_at(unsigned number) {
  return {static_cast<std::uint8_t>(1 + (number / DiceCombinations::kCount)),
          kDiceCombinations.dice[number % DiceCombinations::kCount]};
}

constexpr Odds odds_of_roll(unsigned number) {
  return {kDiceCombinations.ways[number % DiceCombinations::kCount],
          std::uint64_t{kRedFaces} * kFaces * kFaces * kFaces};
}

template <Chance Source>
SETTE_INLINE unsigned draw_roll(Source& source) {
  const unsigned red = source.draw(Weights<kRedFaces>{1, 1, 1});
  return static_cast<unsigned>(red * DiceCombinations::kCount) + source.draw(kDiceCombinations.ways);
}

}  // namespace sette::jungle
