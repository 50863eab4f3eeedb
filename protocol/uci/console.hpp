#pragma once

#include <functional>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>

#include "protocol/wire/traffic_log.hpp"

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
  std::optional<wire::TrafficLog> log_;
};

}  // namespace sette::uci
