#pragma once

#include <array>
#include <string_view>

#include "engine/seat.hpp"
#include "engine/variants/definition.hpp"

namespace sette::jungle {

inline constexpr std::string_view kGameName = "jungle";
inline constexpr int kMaxMonkeys = 4;

// A variant's numbers. docs/variants.md explains them.
struct Rules {
  int squares = 0;
  Seat seats = 0;
  std::array<int, kMaxSeats> houses{};
  int monkeys = 0;
  int crocodiles = 0;
  int coconuts = 0;
  bool touch_move = false;
  int turn_limit = 0;

  bool operator==(const Rules&) const = default;

  // For a number below two laps.
  [[nodiscard]] constexpr int wrapped(int square) const { return square < squares ? square : square - squares; }
  [[nodiscard]] constexpr int square_at(Seat seat, int progress) const { return wrapped(houses[seat] + progress); }
  [[nodiscard]] constexpr Seat seat_after(Seat seat, unsigned steps = 1) const {
    return seat + steps < seats ? seat + steps : seat + steps - seats;
  }
  [[nodiscard]] constexpr int all_crocodiles() const { return crocodiles * static_cast<int>(seats); }
};

// Throws InputError, naming the key at fault.
Rules read_rules(const Definition& definition);

}  // namespace sette::jungle
