#include "protocol/match/schedule.hpp"

#include <string>

#include "engine/util/error.hpp"
#include "protocol/referee/game_record.hpp"

namespace sette::match {

Schedule::Schedule(std::size_t engines, unsigned seats, Tournament tournament, unsigned series,
                   std::uint64_t games_per_lineup)
    : seats_(seats), series_(series), games_per_lineup_(games_per_lineup) {
  fill_lineups(tournament == Tournament::Gauntlet ? Lineup{0} : Lineup{}, engines);
  if (games_per_lineup > referee::kMaxGames || legs() * series > referee::kMaxGames)
    throw InputError("a match has at most " + std::to_string(referee::kMaxGames) + " games");
}

void Schedule::fill_lineups(Lineup lineup, std::size_t engines) {
  if (lineup.size() == seats_) {
    lineups_.push_back(lineup);
    return;
  }
  lineup.push_back(lineup.empty() ? 0 : lineup.back() + 1);
  for (; lineup.back() < engines; ++lineup.back()) fill_lineups(lineup, engines);
}

std::uint64_t Schedule::legs() const {
  const std::uint64_t games_per_round = std::uint64_t{seats_} * series_;
  return seats_ * lineups_.size() * ((games_per_lineup_ + games_per_round - 1) / games_per_round);
}

std::vector<ScheduledGame> Schedule::leg(std::uint64_t index) const {
  ScheduledGame scheduled;
  scheduled.deal = index / seats_;
  const std::uint64_t round = scheduled.deal / lineups_.size();
  scheduled.leg = static_cast<unsigned>(index % seats_);
  const Lineup& lineup = lineups_[scheduled.deal % lineups_.size()];
  const std::uint64_t played_before = ((seats_ * round) + scheduled.leg) * series_;
  std::vector<ScheduledGame> games;
  for (; scheduled.place < series_ && played_before + scheduled.place < games_per_lineup_; ++scheduled.place) {
    scheduled.number = (index * series_) + scheduled.place + 1;
    scheduled.pair = (scheduled.deal * series_) + scheduled.place + 1;
    scheduled.engines.clear();
    for (unsigned seat = 0; seat < seats_; ++seat) {
      scheduled.engines.push_back(lineup[(seat + scheduled.leg + scheduled.place) % seats_]);
    }
    games.push_back(scheduled);
  }
  return games;
}

}  // namespace sette::match
