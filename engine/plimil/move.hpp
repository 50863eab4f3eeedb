#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "engine/chance.hpp"
#include "engine/plimil/block.hpp"
#include "engine/plimil/geometry.hpp"

namespace sette::plimil {

// A capture by a neutral block is a Capture too.
enum class MoveKind : std::uint8_t { Jump, Clockwise, Anticlockwise, Capture, Pass };

// The colour that the moved block shows where it lands, as the mover sees it.
enum class Landing : std::uint8_t { Any, Own, Opposing, Neutral };

inline constexpr std::array kLandings{Landing::Own, Landing::Opposing, Landing::Neutral};

class Move {
 public:
  Move() = default;
  constexpr Move(Square from, Square to, MoveKind kind) : from_(from), to_(to), kind_(kind) {}
  static constexpr Move pass() { return {Square{}, Square{}, MoveKind::Pass}; }
  constexpr bool operator==(const Move&) const = default;

  [[nodiscard]] constexpr Square from() const { return from_; }
  [[nodiscard]] constexpr Square to() const { return to_; }
  [[nodiscard]] constexpr MoveKind kind() const { return static_cast<MoveKind>(index(kind_) % kKindRange); }

  // A search may narrow a move to one of its landings. The rules take no notice of that.
  [[nodiscard]] constexpr Landing landing() const { return static_cast<Landing>(index(kind_) / kKindRange); }
  [[nodiscard]] constexpr Move narrowed(Landing landing) const {
    return {from_, to_, static_cast<MoveKind>(index(kind()) + (index(landing) * kKindRange))};
  }

 private:
  static constexpr std::size_t kKindRange = 8;

  // Left unset by default, so that a move list costs nothing to declare.
  Square from_;
  Square to_;
  MoveKind kind_;  // and the Landing, in the bits above it
};

// What lifting one block shows. An Outcome is the code of the mover's lift, with the victim's above it.
struct Lift {
  static constexpr unsigned kBits = 4;

  Peg left;
  Colour shown;

  [[nodiscard]] constexpr unsigned code() const {
    return static_cast<unsigned>(8U | (index(left) << 2) | index(shown));
  }
  static constexpr Lift from_code(unsigned code) {
    return {static_cast<Peg>((code >> 2) & 1U), static_cast<Colour>(code & 3U)};
  }
};

constexpr Outcome outcome_of(Lift mover) { return static_cast<Outcome>(mover.code()); }
constexpr Outcome outcome_of(Lift mover, Lift victim) {
  return static_cast<Outcome>(mover.code() | (victim.code() << Lift::kBits));
}

inline std::vector<Lift> lifts_in(Outcome outcome) {
  std::vector<Lift> lifts;
  for (auto code = static_cast<unsigned>(outcome); code != 0; code >>= Lift::kBits)
    lifts.push_back(Lift::from_code(code));
  return lifts;
}

}  // namespace sette::plimil
