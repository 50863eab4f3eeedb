#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

namespace sette::match {

inline constexpr std::uint64_t kMostGames = 1'000'000'000;

enum class Tournament : std::uint8_t { RoundRobin, Gauntlet };

// One game of the schedule.
struct Fixture {
  std::uint64_t number = 0;  // from 1
  std::uint64_t pair = 0;    // from 1
  std::uint64_t deal = 0;    // from 0; both legs of an encounter have the same
  unsigned leg = 0;
  unsigned place = 0;                     // in its series, from 0
  std::array<std::size_t, 2> entrants{};  // by seat
};

// Who plays whom. In each round every pairing has an encounter of two legs with the seats swapped, and a leg is one
// game or a series. A game's number does not depend on how many are played, so a match can be extended.
class Schedule {
 public:
  // Throws InputError if there would be more than kMostGames.
  Schedule(std::size_t entrants, Tournament tournament, unsigned series, std::uint64_t games_a_pairing);

  [[nodiscard]] std::uint64_t games() const { return games_a_pairing_ * pairings_.size(); }

  // Legs are counted from 0 over the whole match. The last round may have empty ones.
  [[nodiscard]] std::uint64_t legs() const;
  [[nodiscard]] std::vector<Fixture> leg(std::uint64_t index) const;

 private:
  std::vector<std::array<std::size_t, 2>> pairings_;
  unsigned series_;
  std::uint64_t games_a_pairing_;
};

}  // namespace sette::match
