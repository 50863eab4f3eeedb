#pragma once

#include <atomic>
#include <memory>
#include <string>

#include "protocol/client/engine_client.hpp"
#include "protocol/wire/traffic_log.hpp"

namespace sette::gui {

// An engine's process, which is started when it is first needed, and again after a fault or a change of settings.
class LazyEngine {
 public:
  // What `work` throws kills the process too, since an engine need not support `stop`. `cancel` must be the same each
  // time. With an empty `log_file` nothing is logged. The log is open only during the call, since Windows could not
  // delete its game otherwise.
  template <class Work>
  auto use(const client::EngineConfig& config, const std::string& log_file, const std::atomic<bool>& cancel,
           const Work& work) {
    if (config.name != config_.name || config.options != config_.options || log_file != log_file_) quit();
    try {
      const std::shared_ptr<wire::TrafficLog> log = open_log(log_file);
      return work(ready(config, log_file, cancel));
    } catch (...) {
      client_.reset();
      throw;
    }
  }

  void quit();

 private:
  std::shared_ptr<wire::TrafficLog> open_log(const std::string& log_file);
  client::EngineClient& ready(const client::EngineConfig& config, const std::string& log_file,
                              const std::atomic<bool>& cancel);

  client::EngineConfig config_;
  std::string log_file_;
  std::weak_ptr<wire::TrafficLog> log_;
  std::unique_ptr<client::EngineClient> client_;
};

}  // namespace sette::gui
