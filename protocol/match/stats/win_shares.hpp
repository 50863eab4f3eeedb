#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <span>
#include <utility>
#include <vector>

#include "engine/seat.hpp"
#include "protocol/match/stats/elo.hpp"

namespace sette::match {

// The share of the wins that each engine and each seat has, for any number of seats. A draw is split among its leaders.
// The games of an encounter have the same luck, so only whole encounters count, each as one sample.
class WinShares {
 public:
  using Encounter = std::pair<std::size_t, std::uint64_t>;  // its run, and its number there

  // `engines` is by seat.
  void add(Encounter encounter, std::span<const std::size_t> engines, Leaders leaders);

  [[nodiscard]] Estimate of_engine(std::size_t engine) const;
  [[nodiscard]] std::uint64_t games_of(std::size_t engine) const;
  [[nodiscard]] std::vector<Estimate> of_seats() const;

 private:
  struct Series {
    std::uint64_t encounters = 0;
    std::uint64_t games = 0;
    double sum = 0;
    double squares = 0;

    void add(double wins, std::size_t in_games);
    [[nodiscard]] Estimate mean() const;
  };

  struct Wins {
    std::size_t games = 0;
    std::map<std::size_t, double> by_engine;
    std::map<std::size_t, double> by_seat;
  };

  std::map<Encounter, Wins> unfinished_;
  std::map<std::size_t, Series> engines_;
  std::map<std::size_t, Series> seats_;
};

}  // namespace sette::match
