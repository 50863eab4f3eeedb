// Jungle's rules, one token at a time. docs/jungle.md states them.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <numeric>

#include "engine/jungle/dice.hpp"
#include "engine/jungle/rules.hpp"
#include "engine/random.hpp"

namespace sette::jungle {

enum class Stage : std::uint8_t { Roll, Ask, Use, Won };

// An answer, or the use of one die.
struct Action {
  static constexpr std::uint8_t kTiger = 64;
  static constexpr std::uint8_t kRattle = 65;
  static constexpr std::uint8_t kWait = 66;
  static constexpr std::uint8_t kNone = 67;

  std::uint8_t piece = kNone;  // a monkey's progress, or one of the above
  std::int8_t pips = 0;        // the die, negative for the touch-move penalty

  bool operator==(const Action&) const = default;
};

constexpr std::uint64_t bit(int place) { return std::uint64_t{1} << place; }

struct Position {
  static constexpr std::uint8_t kOffBoard = 63;  // no circuit has this square
  using Counts = std::array<std::uint8_t, kMaxSeats>;

  const Rules* rules;
  std::array<std::uint64_t, kMaxSeats> monkeys{};  // those on the circuit, by square
  Counts at_home{};                                // leaving out those that rest
  Counts coconuts{};
  Counts crocodiles{};
  Roll roll;
  std::uint16_t turns = 0;
  std::uint8_t resting = 0;  // monkeys of `side`
  std::uint8_t tiger = kOffBoard;
  std::uint8_t roller = 0;
  std::uint8_t side = 0;  // who rolls, is asked, has the dice or has won
  Stage stage = Stage::Roll;

  explicit Position(const Rules& variant) : rules(&variant) {
    std::fill_n(at_home.begin(), variant.seats, variant.monkeys);
    std::fill_n(crocodiles.begin(), variant.seats, variant.crocodiles);
  }

  bool operator==(const Position&) const = default;

  [[nodiscard]] SETTE_INLINE bool over() const { return stage == Stage::Won || turns >= rules->turn_limit; }
  [[nodiscard]] SETTE_INLINE bool roll_due() const { return stage == Stage::Roll && !over(); }
  [[nodiscard]] SETTE_INLINE std::uint64_t taken() const { return monkeys[0] | monkeys[1] | monkeys[2] | monkeys[3]; }
  [[nodiscard]] SETTE_INLINE int held_crocodiles() const {
    return std::accumulate(crocodiles.begin(), crocodiles.end(), 0);
  }
  [[nodiscard]] SETTE_INLINE int pond() const { return rules->all_crocodiles() - held_crocodiles(); }

  // A bit for the progress of each of a seat's monkeys on the circuit.
  [[nodiscard]] SETTE_INLINE std::uint64_t progress(Seat seat) const {
    const int house = rules->houses[seat];
    return ((monkeys[seat] >> house) | (monkeys[seat] << (rules->squares - house))) & (bit(rules->squares) - 1);
  }

  [[nodiscard]] Leaders leaders() const {
    Leaders leaders;
    for (Seat seat = 0; seat < rules->seats; ++seat) leaders.add(seat, coconuts[seat] == std::ranges::max(coconuts));
    return leaders;
  }

  // The monkeys at home follow from the rest.
  [[nodiscard]] SETTE_INLINE std::uint64_t key() const {
    const auto word = [](auto bytes) { return std::uint64_t{std::bit_cast<std::uint32_t>(bytes)}; };
    const Counts few{resting, tiger, roller, static_cast<std::uint8_t>((4 * side) + static_cast<int>(stage))};
    std::uint64_t key = mix64((word(coconuts) << 32) | word(crocodiles)) + turns;
    key = mix64(key) ^ mix64(~((word(roll) << 32) | word(few)));
    for (std::uint64_t salt = 0; const std::uint64_t squares : monkeys) {
      key ^= mix64(squares + (salt += 0x9E3779B97F4A7C15));
    }
    return key;
  }

  // Visits each legal action, in a game that is not over and where no roll is due.
  template <class Visit>
  SETTE_INLINE void for_each_action(const Visit& visit) const {
    if (stage == Stage::Ask) {
      visit(Action{Action::kRattle});
      visit(Action{Action::kWait});
      return;
    }
    for (std::uint64_t left = progress(side) | (at_home[side] > 0 ? 1 : 0); left != 0; left &= left - 1) {
      for_each_action_of(static_cast<std::uint8_t>(std::countr_zero(left)), visit);
    }
    roll.for_each_die([&](int die) { visit(Action{Action::kTiger, static_cast<std::int8_t>(die)}); });
  }

  SETTE_INLINE void play(Roll rolled) {
    roll = rolled;
    ask_from(0);
  }

  SETTE_INLINE void play(Action action) {
    if (action.piece == Action::kWait) {
      ask_from(((side + rules->seats - roller) % rules->seats) + 1);
    } else if (action.piece == Action::kRattle) {
      --crocodiles[side];
      stage = Stage::Use;
    } else {
      use_die(action);
    }
  }

  // Takes back a roll that nobody has yet rattled for or used.
  SETTE_INLINE void await_roll() {
    roll = {};
    side = roller;
    stage = Stage::Roll;
  }

 private:
  template <class Visit>
  SETTE_INLINE void for_each_action_of(std::uint8_t monkey, const Visit& visit) const {
    bool stuck = true;
    roll.for_each_die([&](int die) {
      const int goal = monkey + die;
      if (goal > rules->squares || (goal < rules->squares && (taken() & bit(rules->square_at(side, goal))) != 0))
        return;
      stuck = false;
      visit(Action{monkey, static_cast<std::int8_t>(die)});
    });
    if (!stuck || monkey == 0 || !rules->touch_move) return;
    roll.for_each_die([&](int die) { visit(Action{monkey, static_cast<std::int8_t>(-die)}); });
  }

  // Asks the first holder of a crocodile that far after the roller or farther. With none, the roller has the dice.
  SETTE_INLINE void ask_from(unsigned steps) {
    const bool contested = held_crocodiles() > crocodiles[roller];
    while (steps < rules->seats && crocodiles[rules->seat_after(roller, steps)] == 0) ++steps;
    stage = contested && steps < rules->seats ? Stage::Ask : Stage::Use;
    side = static_cast<std::uint8_t>(stage == Stage::Ask ? rules->seat_after(roller, steps) : roller);
  }

  SETTE_INLINE void use_die(Action action) {
    if (action.piece == Action::kTiger) {
      move_tiger(action.pips);
    } else {
      lift(action.piece);
      put_down(action.pips > 0 ? action.piece + action.pips : refuge_behind(action.piece));
    }
    roll.spend(action.pips > 0 ? action.pips : -action.pips);
    if (roll.uses > 0 || stage == Stage::Won) return;
    at_home[side] += resting;
    resting = 0;
    roller = static_cast<std::uint8_t>(rules->seat_after(roller));
    ++turns;
    await_roll();
  }

  SETTE_INLINE void move_tiger(int die) {
    const int from = tiger == kOffBoard ? rules->houses[side] : tiger;
    tiger = static_cast<std::uint8_t>(rules->wrapped(from + rules->squares - die));
    for (Seat seat = 0; seat < kMaxSeats; ++seat) {
      at_home[seat] += (monkeys[seat] >> tiger) & 1U;
      monkeys[seat] &= ~bit(tiger);
    }
  }

  SETTE_INLINE void lift(int monkey) {
    if (monkey == 0) --at_home[side];
    monkeys[side] &= ~bit(rules->square_at(side, monkey));
  }

  SETTE_INLINE void put_down(int goal) {
    if (goal == rules->squares) {
      ++resting;
      if (pond() > 0) ++crocodiles[side];
      if (++coconuts[side] == rules->coconuts) stage = Stage::Won;
    } else if (goal == 0 || rules->square_at(side, goal) == tiger) {
      ++at_home[side];
    } else {
      monkeys[side] |= bit(rules->square_at(side, goal));
    }
  }

  [[nodiscard]] SETTE_INLINE int refuge_behind(int monkey) const {
    const std::uint64_t barred = taken() | bit(tiger);
    int refuge = monkey - 1;
    while (refuge > 0 && (barred & bit(rules->square_at(side, refuge))) != 0) --refuge;
    return refuge;
  }
};

}  // namespace sette::jungle
