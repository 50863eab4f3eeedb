#include "protocol/match/match.hpp"

#include <thread>

#include "engine/error.hpp"
#include "engine/random.hpp"
#include "protocol/match/digest.hpp"
#include "protocol/match/fault.hpp"
#include "protocol/match/identity.hpp"

namespace sette::match {
namespace {

enum class Purpose : std::uint8_t { Deal, EngineSeed };

std::uint64_t derived_seed(std::uint64_t seed, Purpose purpose, std::uint64_t first, std::uint64_t second) {
  for (const std::uint64_t part : {static_cast<std::uint64_t>(purpose), first, second})
    seed = Random(seed).next() ^ part;
  return Random(seed).next();
}

}  // namespace

Match::Match(Plan plan, Observer& observer, std::atomic<bool>& cancel)
    : plan_(std::move(plan)),
      observer_(observer),
      cancel_(cancel),
      schedule_(plan_.entrants.size(), plan_.seats(), plan_.tournament, plan_.series, plan_.games_a_table),
      deal_seed_(plan_.seed.value_or(fresh_seed() / 2)),
      identity_(identity_of(plan_, deal_seed_)),
      ledger_(plan_) {
  for (const Entrant& entrant : plan_.entrants) program_hashes_.push_back(sha256_of_file(entrant.command.program));
  if (!plan_.record_path.empty()) file_.emplace(plan_.record_path, [&](const GameRecord& old) { resume_from(old); });
  if (!plan_.log_path.empty()) log_.emplace(plan_.log_path);
}

void Match::resume_from(const GameRecord& record) {
  if (record.match != identity_) {
    if (ledger_.summary().standings.games() > 0) throw InputError("it belongs to another match than the lines above");
    deal_seed_ = check_same_match(record.match, identity_);
    identity_ = record.match;
  }
  ledger_.add(record);
}

void Match::run() {
  observer_.progress(summary(), schedule_.games());
  {
    std::vector<std::jthread> threads;
    const auto wanted = std::min<std::uint64_t>(plan_.concurrency, schedule_.legs());
    for (int thread = 1; std::cmp_less_equal(thread, wanted); ++thread)
      threads.emplace_back([this, thread] { work(thread); });
  }
  if (failure_) std::rethrow_exception(failure_);
}

void Match::work(int thread) {
  try {
    Stable stable(plan_, program_hashes_, thread, cancel_, log_ ? &*log_ : nullptr);
    // Every engine must be seen to start before any game is played, wherever it stands in the schedule.
    for (std::size_t entrant = 0; entrant < plan_.entrants.size(); ++entrant) stable.driver(entrant, 0, {});
    play_games(stable);
    stable.dismiss();
  } catch (const Cancelled&) {
    return;
  } catch (...) {
    const std::scoped_lock hold(mutex_);
    if (!cancel_.exchange(true)) failure_ = std::current_exception();
  }
}

void Match::play_games(Stable& stable) {
  while (std::optional<Assignment> assignment = next_assignment()) {
    for (const Fixture& fixture : assignment->fixtures) {
      const GameRecord record = play(fixture, assignment->series_start, stable);
      store(record);
      assignment->series_start = record.next_fen;
    }
  }
}

std::optional<Match::Assignment> Match::next_assignment() {
  const std::scoped_lock hold(mutex_);
  // After a verdict no new encounter begins, but one that has begun gets its second leg.
  while (next_leg_ < schedule_.legs() && !cancel_ && (!ledger_.decided() || next_leg_ % 2 != 0)) {
    std::vector<Fixture> fixtures = schedule_.leg(next_leg_++);
    std::erase_if(fixtures, [&](const Fixture& fixture) { return ledger_.has(fixture.number); });
    if (!fixtures.empty()) return Assignment{fixtures, ledger_.series_start(fixtures.front().number)};
  }
  return std::nullopt;
}

GameRecord Match::play(const Fixture& fixture, const std::optional<std::string>& series_start, Stable& stable) const {
  const bool from_file = fixture.place == 0 && !plan_.openings.empty();
  const Opening entry = from_file ? plan_.openings[fixture.deal % plan_.openings.size()] : Opening{};
  const Deal deal{.opening = fixture.place == 0 ? entry : Opening{series_start, {}},
                  .random_setups = plan_.random_setups,
                  .seed = derived_seed(deal_seed_, Purpose::Deal, fixture.deal, fixture.place),
                  .in_series = fixture.place + 1 < plan_.series};
  std::vector<Sitter> sitters;
  for (const std::size_t entrant : fixture.entrants) {
    const std::uint64_t seed = derived_seed(deal_seed_, Purpose::EngineSeed, fixture.number, sitters.size());
    sitters.push_back({&plan_.entrants[entrant], &stable.driver(entrant, fixture.leg, entry),
                       plan_.seed ? std::optional(seed) : std::nullopt});
  }
  GameRecord record = referee_game(*plan_.variant.rules, deal, sitters);
  for (const Forfeit& forfeit : record.forfeits) stable.discard(fixture.entrants.at(forfeit.seat), fixture.leg);
  record.match = identity_;
  record.number = fixture.number;
  record.pair = fixture.pair;
  return record;
}

void Match::store(const GameRecord& record) {
  const std::scoped_lock hold(mutex_);
  // A signal that ends the match may have reached an engine too, and that is no fault of the engine's.
  if (failure_ || (cancel_ && !record.forfeits.empty())) throw Cancelled();
  if (file_) file_->append(record);
  const std::string game = "game " + std::to_string(record.number);
  if (ledger_.add(record) && !std::exchange(warned_of_repeat_, true)) {
    observer_.warn(game + " is identical to an earlier one, so the intervals are too narrow. Give the engines" +
                   " different seeds, or vary the games with --setups random");
  }
  for (const Forfeit& forfeit : record.forfeits) {
    observer_.warn(game + ": " + record.players.at(forfeit.seat) + " loses by " + forfeit.fault + ": " +
                   forfeit.detail);
  }
  observer_.progress(summary(), schedule_.games());
}

}  // namespace sette::match
