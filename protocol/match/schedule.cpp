#include "protocol/match/schedule.hpp"

#include <string>

#include "engine/error.hpp"

namespace sette::match {

Schedule::Schedule(std::size_t entrants, Tournament tournament, unsigned series, std::uint64_t games_a_pairing)
    : series_(series), games_a_pairing_(games_a_pairing) {
  for (std::size_t first = 0; first < (tournament == Tournament::Gauntlet ? 1 : entrants); ++first) {
    for (std::size_t second = first + 1; second < entrants; ++second) pairings_.push_back({first, second});
  }
  if (games_a_pairing > kMostGames || legs() * series > kMostGames)
    throw InputError("a match has at most " + std::to_string(kMostGames) + " games");
}

std::uint64_t Schedule::legs() const {
  const std::uint64_t games_a_round = 2 * std::uint64_t{series_};
  return 2 * pairings_.size() * ((games_a_pairing_ + games_a_round - 1) / games_a_round);
}

std::vector<Fixture> Schedule::leg(std::uint64_t index) const {
  Fixture fixture;
  fixture.deal = index / 2;
  const std::uint64_t round = fixture.deal / pairings_.size();
  fixture.leg = static_cast<unsigned>(index % 2);
  const std::array<std::size_t, 2> pairing = pairings_[fixture.deal % pairings_.size()];
  const std::uint64_t played_before = ((2 * round) + fixture.leg) * series_;
  std::vector<Fixture> fixtures;
  for (; fixture.place < series_ && played_before + fixture.place < games_a_pairing_; ++fixture.place) {
    const unsigned swap = (fixture.leg + fixture.place) % 2;
    fixture.number = (index * series_) + fixture.place + 1;
    fixture.pair = (fixture.deal * series_) + fixture.place + 1;
    fixture.entrants = {pairing.at(swap), pairing.at(1 - swap)};
    fixtures.push_back(fixture);
  }
  return fixtures;
}

}  // namespace sette::match
