#include "protocol/uci/console.hpp"

namespace sette::uci {

void Console::send(std::string_view line) {
  const std::scoped_lock lock(mutex_);
  write_(line);
  if (log_) log_->note("<", line);
}

void Console::log_received(std::string_view line) {
  const std::scoped_lock lock(mutex_);
  if (log_) log_->note(">", line);
}

void Console::log_to(const std::string& path) {
  const std::scoped_lock lock(mutex_);
  log_ = path.empty() ? std::nullopt : std::optional(wire::TrafficLog(path));
}

}  // namespace sette::uci
