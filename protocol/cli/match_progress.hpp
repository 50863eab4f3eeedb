#pragma once

#include <optional>
#include <string>

#include "protocol/cli/progress_line.hpp"
#include "protocol/match/scheduler.hpp"

namespace sette::cli {

// Shows a match's progress and warnings on standard error.
class MatchProgress final : public match::Observer {
 public:
  void progress(const match::Summary& summary, std::uint64_t games_planned) override;
  void warn(const std::string& text) override;

  void clear() const { line_.clear(); }

 private:
  [[nodiscard]] std::string time_left(std::uint64_t games, std::uint64_t planned) const;

  ProgressLine line_{std::chrono::seconds{5}};
  Clock::time_point start_ = Clock::now();
  std::optional<std::uint64_t> resumed_games_;
};

}  // namespace sette::cli
