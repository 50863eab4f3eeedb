#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

namespace sette::match {

enum class Tournament : std::uint8_t { RoundRobin, Gauntlet };

// One game of the schedule.
struct ScheduledGame {
  std::uint64_t number = 0;  // from 1
  std::uint64_t pair = 0;    // from 1
  std::uint64_t deal = 0;    // from 0; all legs of an encounter have the same
  unsigned leg = 0;
  unsigned place = 0;                // in its series, from 0
  std::vector<std::size_t> engines;  // by seat
};

// Who plays whom. A lineup is a set of engines, one for each seat. In each round every lineup has an encounter (between
// two engines, a game pair) with one leg for each rotation of the seats, and a leg is one game or a series. A game's
// number does not depend on how many are played, so a match can be extended.
class Schedule {
 public:
  // Throws InputError if there would be more than kMaxGames.
  Schedule(std::size_t engines, unsigned seats, Tournament tournament, unsigned series, std::uint64_t games_per_lineup);

  [[nodiscard]] std::uint64_t games() const { return games_per_lineup_ * lineups_.size(); }

  // Legs are counted from 0 over the whole match. The last round may have empty ones.
  [[nodiscard]] std::uint64_t legs() const;
  [[nodiscard]] std::vector<ScheduledGame> leg(std::uint64_t index) const;

 private:
  using Lineup = std::vector<std::size_t>;

  // Adds every lineup that starts like this one.
  void fill_lineups(Lineup lineup, std::size_t engines);

  std::vector<Lineup> lineups_;
  unsigned seats_;
  unsigned series_;
  std::uint64_t games_per_lineup_;
};

}  // namespace sette::match
