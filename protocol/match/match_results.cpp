#include "protocol/match/match_results.hpp"

#include <utility>

#include "engine/util/error.hpp"

namespace sette::match {

MatchResults::MatchResults(const MatchPlan& plan) : fingerprints_(std::size_t{1} << 17) {
  for (const client::EngineConfig& engine : plan.engines) summary_.standings.enter(engine.name);
  if (plan.sprt) summary_.test = test_.emplace(*plan.sprt).state();
}

bool MatchResults::add(const referee::GameRecord& record) {
  if (has(record.number)) throw InputError("game " + std::to_string(record.number) + " is there twice");
  if (played_.size() <= record.number) played_.resize(record.number + 1);
  played_[record.number] = true;
  series_starts_.erase(record.number);
  if (record.next_fen && !has(record.number + 1)) series_starts_[record.number + 1] = *record.next_fen;

  const std::optional<std::size_t> pair_result = summary_.standings.add(record);
  if (test_ && pair_result) {
    test_->add(record.pair, *pair_result);
    summary_.test = test_->state();
  }
  const bool repeated = repeats(record);
  summary_.identical_games += repeated ? 1 : 0;
  return repeated;
}

std::optional<std::string> MatchResults::series_start(std::uint64_t game) const {
  const auto found = series_starts_.find(game);
  return found == series_starts_.end() ? std::nullopt : std::optional(found->second);
}

bool MatchResults::repeats(const referee::GameRecord& record) {
  if (!record.forfeits.empty()) return false;
  const std::uint64_t print = record.fingerprint();
  return std::exchange(fingerprints_[print % fingerprints_.size()], print) == print;
}

}  // namespace sette::match
