#include "protocol/cli/progress.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <iostream>

namespace sette::cli {
namespace {

using namespace std::chrono_literals;

std::string two_digits(std::int64_t number) { return std::to_string(100 + number).substr(1); }

std::string clock_time(std::int64_t seconds) {
  return std::to_string(seconds / 3600) + ':' + two_digits(seconds / 60 % 60) + ':' + two_digits(seconds % 60);
}

std::string bar(std::uint64_t games, std::uint64_t planned) {
  constexpr std::size_t kWidth = 16;
  const std::size_t filled = std::min(games, planned) * kWidth / planned;
  return '[' + std::string(filled, '#') + std::string(kWidth - filled, '.') + "] ";
}

// A line that wrapped could not be redrawn.
std::string fitted(const std::string& line) {
  winsize size{};
  const bool known = ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 1;
  return known ? line.substr(0, size.ws_col - 1U) : line;
}

}  // namespace

Progress::Progress() : terminal_(isatty(STDERR_FILENO) != 0) {}

void Progress::progress(const match::Summary& summary, std::uint64_t games_planned) {
  const std::uint64_t games = summary.standings.games();
  if (!resumed_games_) {
    resumed_games_ = games;
    if (games > 0) std::cerr << "Resuming after " << games << " games\n";
    return;
  }
  if (match::Clock::now() < next_show_ && games != games_planned) return;
  next_show_ = match::Clock::now() + (terminal_ ? 100ms : 5s);
  const std::string line = std::to_string(games) + '/' + std::to_string(games_planned) + " games, " +
                           time_left(games, games_planned) + " left, " + match::write_brief(summary);
  clear();
  std::cerr << (terminal_ ? fitted(bar(games, games_planned) + line) : line + '\n');
}

void Progress::warn(const std::string& text) {
  clear();
  std::cerr << "Warning: " + text + '\n';
}

void Progress::clear() const {
  if (terminal_) std::cerr << "\r\x1b[K";
}

std::string Progress::time_left(std::uint64_t games, std::uint64_t planned) const {
  const std::chrono::duration<double> spent = match::Clock::now() - start_;
  const double a_game = spent.count() / static_cast<double>(games - resumed_games_.value_or(0));
  return clock_time(static_cast<std::int64_t>(a_game * static_cast<double>(planned - std::min(games, planned))));
}

}  // namespace sette::cli
