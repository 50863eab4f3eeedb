#include "protocol/gui/desktop/lazy_engine.hpp"

#include "protocol/wire/traffic_log.hpp"

namespace sette::gui {

void LazyEngine::quit() {
  if (client_) client_->quit();
  client_.reset();
}

client::EngineClient& LazyEngine::ready(const client::EngineConfig& config, const std::string& log_file,
                                        const std::atomic<bool>& cancel) {
  if (config.name != config_.name || config.options != config_.options || log_file != log_file_) quit();
  if (client_) return *client_;
  config_ = config;
  log_file_ = log_file;
  client::LinePipe::LineLogger logger;
  if (!log_file.empty()) {
    logger = [log = wire::TrafficLog(log_file)](char direction, std::string_view line) {
      log.note({&direction, 1}, line);
    };
  }
  client_ = std::make_unique<client::EngineClient>(config_, cancel, logger);
  client_->new_game(std::nullopt);
  return *client_;
}

}  // namespace sette::gui
