#pragma once

#include <atomic>
#include <filesystem>
#include <mutex>
#include <string>
#include <vector>

#include "protocol/client/engine_config.hpp"
#include "protocol/gui/session/engines.hpp"

namespace sette::gui {

// Sette and the engines that were named on the command line, and how to start each.
class EngineRegistry {
 public:
  // Starts each once, to learn its name and options. Sette comes last. Throws InputError.
  // A process can be given a variant only as a file, and those are written to `variants_folder`.
  EngineRegistry(const std::vector<std::string>& commands, const std::string& sette,
                 std::filesystem::path variants_folder, const std::atomic<bool>& cancel);

  [[nodiscard]] const std::vector<EngineInfo>& list() const { return engines_; }

  // All that starts the player's engine for the query's variant. Throws InputError.
  [[nodiscard]] client::EngineConfig config_for(const PlayerSettings& player, const SearchQuery& query) const;

 private:
  void add(const std::string& command, const std::atomic<bool>& cancel);
  [[nodiscard]] std::string variant_file(const std::string& text) const;

  std::vector<EngineInfo> engines_;
  std::vector<client::EngineConfig> configs_;  // in the same order
  std::filesystem::path variants_folder_;
  mutable std::mutex mutex_;  // for that folder
};

}  // namespace sette::gui
