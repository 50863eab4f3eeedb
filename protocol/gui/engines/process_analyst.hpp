#pragma once

#include <atomic>
#include <filesystem>
#include <mutex>
#include <vector>

#include "protocol/gui/engines/engine_registry.hpp"
#include "protocol/gui/engines/lazy_engine.hpp"
#include "protocol/wire/reply_reader.hpp"

namespace sette::gui {

// A Sette of its own for hints and analysis, which is told only what the page may know. Each search is short: the page
// asks again for a deeper one, so nothing runs on behind a page that has been closed.
class Analyst {
 public:
  Analyst(const EngineRegistry& registry, const std::atomic<bool>& cancel) : registry_(registry), cancel_(cancel) {}

  // The best line first; none if the game is over. Throws InputError.
  std::vector<wire::Variation> analyse(const GameLine& line, const std::filesystem::path& variant_file,
                                       const wire::Go& go, int lines = 1);

 private:
  const EngineRegistry& registry_;
  const std::atomic<bool>& cancel_;
  std::mutex mutex_;
  LazyEngine engine_;
};

// The mover's expected score.
double chance_of(const wire::Variation& line);

}  // namespace sette::gui
