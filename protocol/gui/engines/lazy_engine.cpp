#include "protocol/gui/engines/lazy_engine.hpp"

#include "protocol/wire/traffic_log.hpp"

namespace sette::gui {

void HiredEngine::dismiss() {
  if (driver_) driver_->quit();
  driver_.reset();
}

match::Driver& HiredEngine::ready(const match::Entrant& entrant, const std::string& log_file,
                                  const std::atomic<bool>& cancel) {
  if (entrant.name != entrant_.name || entrant.options != entrant_.options || log_file != log_file_) dismiss();
  if (driver_) return *driver_;
  entrant_ = entrant;
  log_file_ = log_file;
  match::Connection::Tap tap;
  if (!log_file.empty()) {
    tap = [log = wire::TrafficLog(log_file)](char direction, std::string_view line) {
      log.note({&direction, 1}, line);
    };
  }
  driver_ = std::make_unique<match::Driver>(entrant_, cancel, tap);
  driver_->new_game(std::nullopt);
  return *driver_;
}

}  // namespace sette::gui
