#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "protocol/client/line_pipe.hpp"
#include "protocol/match/scheduler.hpp"

namespace sette::cli {

// Shows a match's progress on standard error: a bar on a terminal, and a plain line now and then elsewhere.
class Progress final : public match::Observer {
 public:
  Progress();

  void progress(const match::Summary& summary, std::uint64_t games_planned) override;
  void warn(const std::string& text) override;

  // Takes the bar away, so that something else can be printed.
  void clear() const;

 private:
  [[nodiscard]] std::string time_left(std::uint64_t games, std::uint64_t planned) const;

  bool terminal_;
  match::Clock::time_point start_ = match::Clock::now();
  match::Clock::time_point next_show_ = start_;
  std::optional<std::uint64_t> resumed_games_;
};

}  // namespace sette::cli
