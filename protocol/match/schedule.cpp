#include "protocol/match/schedule.hpp"

#include <string>

#include "engine/util/error.hpp"

namespace sette::match {

Schedule::Schedule(std::size_t entrants, unsigned seats, Tournament tournament, unsigned series,
                   std::uint64_t games_a_table)
    : seats_(seats), series_(series), games_a_table_(games_a_table) {
  fill_tables(tournament == Tournament::Gauntlet ? Table{0} : Table{}, entrants);
  if (games_a_table > kMostGames || legs() * series > kMostGames)
    throw InputError("a match has at most " + std::to_string(kMostGames) + " games");
}

void Schedule::fill_tables(Table table, std::size_t entrants) {
  if (table.size() == seats_) {
    tables_.push_back(table);
    return;
  }
  table.push_back(table.empty() ? 0 : table.back() + 1);
  for (; table.back() < entrants; ++table.back()) fill_tables(table, entrants);
}

std::uint64_t Schedule::legs() const {
  const std::uint64_t games_a_round = std::uint64_t{seats_} * series_;
  return seats_ * tables_.size() * ((games_a_table_ + games_a_round - 1) / games_a_round);
}

std::vector<Fixture> Schedule::leg(std::uint64_t index) const {
  Fixture fixture;
  fixture.deal = index / seats_;
  const std::uint64_t round = fixture.deal / tables_.size();
  fixture.leg = static_cast<unsigned>(index % seats_);
  const Table& table = tables_[fixture.deal % tables_.size()];
  const std::uint64_t played_before = ((seats_ * round) + fixture.leg) * series_;
  std::vector<Fixture> fixtures;
  for (; fixture.place < series_ && played_before + fixture.place < games_a_table_; ++fixture.place) {
    fixture.number = (index * series_) + fixture.place + 1;
    fixture.pair = (fixture.deal * series_) + fixture.place + 1;
    fixture.entrants.clear();
    for (unsigned seat = 0; seat < seats_; ++seat) {
      fixture.entrants.push_back(table[(seat + fixture.leg + fixture.place) % seats_]);
    }
    fixtures.push_back(fixture);
  }
  return fixtures;
}

}  // namespace sette::match
