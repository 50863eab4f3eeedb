#include "protocol/match/game_worker.hpp"

#include "engine/random.hpp"
#include "protocol/match/play_game.hpp"

namespace sette::match {
namespace {

enum class Purpose : std::uint8_t { Deal, EngineSeed };

std::uint64_t derived_seed(std::uint64_t seed, Purpose purpose, std::uint64_t first, std::uint64_t second) {
  for (const std::uint64_t part : {static_cast<std::uint64_t>(purpose), first, second})
    seed = Random(seed).next() ^ part;
  return Random(seed).next();
}

}  // namespace

void Arena::start_engines() {
  for (std::size_t entrant = 0; entrant < conditions_.entrants.size(); ++entrant) stable_.driver(entrant, 0, {});
}

void Arena::play(const Assignment& assignment, const OnRecord& on_record) {
  Opening opening = assignment.opening;
  for (const Fixture& fixture : assignment.fixtures) {
    const GameRecord record = play(fixture, opening);
    on_record(record);
    opening = {record.next_fen, {}};
  }
}

GameRecord Arena::play(const Fixture& fixture, const Opening& opening) {
  const Deal deal{.opening = opening,
                  .random_setups = conditions_.random_setups,
                  .seed = derived_seed(conditions_.deal_seed, Purpose::Deal, fixture.deal, fixture.place),
                  .in_series = fixture.place + 1 < conditions_.series};
  const Opening from_file = fixture.place == 0 ? opening : Opening{};
  std::vector<Sitter> sitters;
  for (const std::size_t entrant : fixture.entrants) {
    const std::uint64_t seed = derived_seed(conditions_.deal_seed, Purpose::EngineSeed, fixture.number, sitters.size());
    sitters.push_back({&conditions_.entrants.at(entrant), &stable_.driver(entrant, fixture.leg, from_file),
                       conditions_.seeds_engines ? std::optional(seed) : std::nullopt});
  }
  GameRecord record = referee_game(*conditions_.variant.rules, deal, sitters);
  for (const Forfeit& forfeit : record.forfeits) stable_.discard(fixture.entrants.at(forfeit.seat), fixture.leg);
  record.match = conditions_.identity;
  record.number = fixture.number;
  record.pair = fixture.pair;
  return record;
}

}  // namespace sette::match
