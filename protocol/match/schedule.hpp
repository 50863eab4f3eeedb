#pragma once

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
  std::uint64_t deal = 0;    // from 0; all legs of an encounter have the same
  unsigned leg = 0;
  unsigned place = 0;                 // in its series, from 0
  std::vector<std::size_t> entrants;  // by seat
};

// Who plays whom. A table is a set of entrants, one for each seat. In each round every table has an encounter with one
// leg for each rotation of the seats, and a leg is one game or a series. A game's number does not depend on how many
// are played, so a match can be extended.
class Schedule {
 public:
  // Throws InputError if there would be more than kMostGames.
  Schedule(std::size_t entrants, unsigned seats, Tournament tournament, unsigned series, std::uint64_t games_a_table);

  [[nodiscard]] std::uint64_t games() const { return games_a_table_ * tables_.size(); }

  // Legs are counted from 0 over the whole match. The last round may have empty ones.
  [[nodiscard]] std::uint64_t legs() const;
  [[nodiscard]] std::vector<Fixture> leg(std::uint64_t index) const;

 private:
  using Table = std::vector<std::size_t>;

  // Adds every table that starts like this one.
  void fill_tables(Table table, std::size_t entrants);

  std::vector<Table> tables_;
  unsigned seats_;
  unsigned series_;
  std::uint64_t games_a_table_;
};

}  // namespace sette::match
