#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "protocol/match/plan.hpp"
#include "protocol/match/stats/summary.hpp"

namespace sette::match {

// What a match has played so far, in this run or an earlier one. It keeps a bit for each game, and no more.
class MatchResults {
 public:
  explicit MatchResults(const MatchPlan& plan);

  // Returns whether it repeats an earlier game move for move. Throws InputError if its number is already there.
  bool add(const referee::GameRecord& record);

  [[nodiscard]] const Summary& summary() const { return summary_; }
  [[nodiscard]] bool decided() const { return summary_.test && summary_.test->verdict != Verdict::Open; }
  [[nodiscard]] bool has(std::uint64_t game) const { return game < played_.size() && played_[game]; }

  // The FEN that the game before this one in its series left for it.
  [[nodiscard]] std::optional<std::string> series_start(std::uint64_t game) const;

 private:
  bool repeats(const referee::GameRecord& record);

  Summary summary_;
  std::optional<SequentialTest> test_;
  std::vector<bool> played_;
  std::map<std::uint64_t, std::string> series_starts_;
  std::vector<std::uint64_t> fingerprints_;  // a fixed table: in a very long match an old one can be overwritten
};

}  // namespace sette::match
