#include "protocol/gui/desktop/lazy_engine.hpp"

namespace sette::gui {

void LazyEngine::quit() {
  if (client_) client_->quit();
  client_.reset();
}

std::shared_ptr<wire::TrafficLog> LazyEngine::open_log(const std::string& log_file) {
  auto log = log_file.empty() ? nullptr : std::make_shared<wire::TrafficLog>(log_file);
  log_ = log;
  return log;
}

client::EngineClient& LazyEngine::ready(const client::EngineConfig& config, const std::string& log_file,
                                        const std::atomic<bool>& cancel) {
  if (client_) return *client_;
  config_ = config;
  log_file_ = log_file;
  const auto logger = [this](char direction, std::string_view line) {
    if (const auto log = log_.lock()) log->note({&direction, 1}, line);
  };
  client_ = std::make_unique<client::EngineClient>(config_, cancel, logger);
  client_->new_game(std::nullopt);
  return *client_;
}

}  // namespace sette::gui
