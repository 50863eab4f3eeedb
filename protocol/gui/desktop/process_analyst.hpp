#pragma once

#include <atomic>
#include <mutex>

#include "protocol/gui/desktop/engine_registry.hpp"
#include "protocol/gui/desktop/lazy_engine.hpp"

namespace sette::gui {

// Analyses with a process of its own. Any thread may call it.
class ProcessAnalyst final : public Analyst {
 public:
  ProcessAnalyst(const EngineRegistry& registry, const std::atomic<bool>& cancel)
      : registry_(registry), cancel_(cancel) {}

  std::vector<wire::Variation> analyse(const SearchQuery& query, int lines) override;

 private:
  const EngineRegistry& registry_;
  const std::atomic<bool>& cancel_;
  std::mutex mutex_;
  LazyEngine engine_;
};

}  // namespace sette::gui
