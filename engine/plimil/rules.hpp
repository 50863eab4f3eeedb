#pragma once

#include <array>
#include <string_view>

#include "engine/plimil/block.hpp"
#include "engine/plimil/geometry.hpp"

namespace sette::plimil {

inline constexpr std::string_view kGameName = "plimil";
inline constexpr int kMaxBlocks = 16;  // for each side

// One variant's board and numbers. The pairs of bitboards are Blue's, then Red's.
struct Rules {
  Bitboard pegs;
  Bitboard fixed_large;
  std::array<Bitboard, 2> zones;
  std::array<Bitboard, 2> starts;  // zones included
  Direction facing = Direction::North;
  std::array<Slot, 2> windows{};  // the slot that shows on each size of peg
  int large_pegs = 0;
  int own = 0;
  int opposing = 0;
  int neutral = 0;
  int end_count = 0;
  int ply_limit = 0;
  bool added_endings_draw = false;  // repetition, passes and the ply limit, which the rulebook does not have

  bool operator==(const Rules&) const = default;

  [[nodiscard]] constexpr Bitboard zone(Colour player) const { return zones[index(player)]; }
  [[nodiscard]] constexpr Bitboard start(Colour player) const { return starts[index(player)]; }
  [[nodiscard]] constexpr Slot window(Peg peg) const { return windows[index(peg)]; }
  [[nodiscard]] constexpr int blocks_a_side() const { return starts[0].count(); }

  [[nodiscard]] constexpr int supply(Peg peg) const {
    return peg == Peg::Large ? large_pegs : zones[0].count() - large_pegs;
  }
  [[nodiscard]] constexpr int supply(Colour builder, Colour counter) const {
    if (counter == Colour::Neutral) return neutral;
    return counter == builder ? own : opposing;
  }
};

}  // namespace sette::plimil
