#include "protocol/match/stats/standings.hpp"

#include <algorithm>

namespace sette::match {

std::optional<std::size_t> Standings::add(const referee::GameRecord& record, std::size_t run) {
  ++games_;
  ++endings_[record.ending];
  for (const referee::Forfeit& forfeit : record.forfeits) ++forfeits_[record.players.at(forfeit.seat)];
  std::vector<std::size_t> engines;
  engines.reserve(record.players.size());
  for (const std::string& name : record.players) engines.push_back(enter(name));
  shares_.add({run, record.pair}, engines, record.leaders);
  return engines.size() == 2 ? add_duel(record, run, engines[0], engines[1]) : std::nullopt;
}

std::optional<std::size_t> Standings::add_duel(const referee::GameRecord& record, std::size_t run,
                                               std::size_t first_seat, std::size_t second_seat) {
  HeadToHead& results = results_[std::minmax(first_seat, second_seat)];
  const bool won = record.leaders.winner() == (first_seat < second_seat ? 0U : 1U);
  const std::size_t half_points = record.leaders.winner() ? 2 * static_cast<std::size_t>(won) : 1;
  ++*std::array{&results.losses, &results.draws, &results.wins}.at(half_points);

  const auto [half, fresh] = half_pairs_.try_emplace({run, record.pair}, half_points);
  if (fresh) return std::nullopt;
  const std::size_t place = half->second + half_points;
  half_pairs_.erase(half);
  ++results.pairs.at(place);
  return place;
}

HeadToHead Standings::head_to_head() const {
  const auto found = results_.find({0, 1});
  return found == results_.end() ? HeadToHead{} : found->second;
}

std::size_t Standings::enter(const std::string& name) {
  if (std::ranges::find(names_, name) == names_.end()) names_.push_back(name);
  return static_cast<std::size_t>(std::ranges::find(names_, name) - names_.begin());
}

}  // namespace sette::match
