#pragma once

#include <functional>
#include <memory>
#include <mutex>
#include <string>
#include <string_view>

namespace spdlog {
class logger;  // NOLINT(readability-identifier-naming)
}

namespace sette::uci {

// The way out for the engine's lines, from any thread, and the log of both directions.
class Console {
 public:
  // Is given one whole line at a time, without its line end.
  using Write = std::function<void(std::string_view)>;

  explicit Console(Write write) : write_(std::move(write)) {}

  void send(std::string_view line);
  void log_received(std::string_view line);

  // Appends to this file from now on; an empty path ends the log. Throws InputError if it cannot be opened.
  void log_to(const std::string& path);

 private:
  std::mutex mutex_;
  Write write_;
  std::shared_ptr<spdlog::logger> log_;
};

}  // namespace sette::uci
