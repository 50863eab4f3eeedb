#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "protocol/match/stats/elo.hpp"
#include "protocol/match/stats/win_shares.hpp"
#include "protocol/referee/game_record.hpp"

namespace sette::match {

// The results between two engines, for the one that entered first.
struct HeadToHead {
  std::uint64_t wins = 0;
  std::uint64_t draws = 0;
  std::uint64_t losses = 0;
  Pentanomial pairs{};

  [[nodiscard]] std::uint64_t games() const { return wins + draws + losses; }
  [[nodiscard]] double points() const { return static_cast<double>(wins) + (static_cast<double>(draws) / 2); }
};

// The running totals of a match, or of several. Its size does not grow with the games.
class Standings {
 public:
  using Pairing = std::pair<std::size_t, std::size_t>;  // places in names(), the lower first

  // Engines are known by name. Returns its place in names(), at the end if it is new.
  std::size_t enter(const std::string& name);

  // Only games of one `run` can make a pair. If this one is for two and completes its pair, returns that pair's place
  // in a Pentanomial.
  std::optional<std::size_t> add(const referee::GameRecord& record, std::size_t run = 0);

  [[nodiscard]] const std::vector<std::string>& names() const { return names_; }
  // Of the games for two.
  [[nodiscard]] const std::map<Pairing, HeadToHead>& results() const { return results_; }
  [[nodiscard]] const WinShares& shares() const { return shares_; }
  // Of the first two engines.
  [[nodiscard]] HeadToHead head_to_head() const;
  [[nodiscard]] std::uint64_t games() const { return games_; }
  [[nodiscard]] const std::map<std::string, std::uint64_t>& endings() const { return endings_; }
  // By engine's name.
  [[nodiscard]] const std::map<std::string, std::uint64_t>& forfeits() const { return forfeits_; }

 private:
  std::optional<std::size_t> add_duel(const referee::GameRecord& record, std::size_t run, std::size_t first_seat,
                                      std::size_t second_seat);

  std::vector<std::string> names_;
  std::map<Pairing, HeadToHead> results_;
  std::map<std::pair<std::size_t, std::uint64_t>, std::size_t> half_pairs_;  // half-points by run and pair
  WinShares shares_;
  std::uint64_t games_ = 0;
  std::map<std::string, std::uint64_t> endings_;
  std::map<std::string, std::uint64_t> forfeits_;
};

}  // namespace sette::match
