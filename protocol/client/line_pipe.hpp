#pragma once

#include <atomic>
#include <chrono>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "protocol/os/command.hpp"

namespace sette::match {

using Clock = std::chrono::steady_clock;

// Lines to and from a child process. No call waits past its deadline, and no output is held without bound.
class LinePipe {
 public:
  // Is shown every line: `>` to the engine, `<` from it, and `!` from its standard error.
  using LineLogger = std::function<void(char direction, std::string_view line)>;

  // Once `cancel` is set, waits throw Cancelled.
  LinePipe(const Command& command, const std::atomic<bool>& cancel, LineLogger logger);
  LinePipe(const LinePipe&) = delete;
  LinePipe& operator=(const LinePipe&) = delete;
  ~LinePipe();

  // Queues a line, which is written during the next wait.
  void send(std::string_view line);

  // The next line, or nothing once the deadline has passed. Throws a EngineFault for a crash or a flood.
  std::optional<std::string> receive(Clock::time_point deadline);

  // Writes what is queued, closes the engine's input unless told not to, and says how the engine ended, if it did.
  std::optional<std::string> finish(std::chrono::milliseconds timeout, bool close_input = true);

 private:
  class Pipes;
  std::unique_ptr<Pipes> pipes_;
};

}  // namespace sette::match
