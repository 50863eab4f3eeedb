#include <unistd.h>

#include <cerrno>
#include <iostream>

#include "protocol/cli/selfplay_flags.hpp"
#include "protocol/cli/subcommand.hpp"
#include "protocol/os/signals.hpp"
#include "protocol/os/standard_streams.hpp"
#include "protocol/training/data_file.hpp"
#include "search/request.hpp"

namespace sette::cli {

int run_selfplay(const Arguments& arguments) {
  Flags flags = selfplay_flags();
  if (!flags.parse(arguments)) return 0;
  const std::string path = read_selfplay_path(flags);
  const selfplay::Plan plan = read_selfplay_plan(flags);
  selfplay::DataWriter file(path, plan.variant);
  const auto count = [&](std::uint64_t games) {
    return std::to_string(games) + '/' + std::to_string(plan.games) + " games";
  };
  const char end = isatty(STDERR_FILENO) != 0 ? '\r' : '\n';
  std::atomic<bool>& stop = catch_interrupts();
  search::Clock::time_point shown = search::Clock::now();
  selfplay::play_games(plan, file.games(), stop, [&](const search::PlayedGame& game) {
    file.append(game);
    if (search::Clock::now() - shown < std::chrono::seconds{1}) return;
    shown = search::Clock::now();
    // The script that started it has been killed, and its next run will want the file.
    if (!(std::cerr << count(file.games()) + end) && errno == EPIPE) stop = true;
  });
  write_line(count(file.games()) + " in " + path);
  return interrupt_status();
}

}  // namespace sette::cli
