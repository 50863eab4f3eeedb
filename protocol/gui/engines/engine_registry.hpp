#pragma once

#include <atomic>
#include <filesystem>
#include <string>
#include <vector>

#include "protocol/client/engine_config.hpp"
#include "protocol/gui/store/saved_game.hpp"
#include "protocol/wire/replies.hpp"

namespace sette::gui {

// The engines that were named on the command line. The page chooses among them by name, and can set only their numeric
// and choice options, so it never supplies a command or a path.
class EngineRegistry {
 public:
  // Starts each once, to learn its name and options. Sette comes last. Throws InputError.
  EngineRegistry(const std::vector<std::string>& commands, const std::string& sette, const std::atomic<bool>& cancel);

  [[nodiscard]] Json view() const;

  // Throws InputError unless that engine is there, takes those options, and can be told the variant.
  void check(const Player& player, const NamedVariant& variant) const;
  // The same, with all that starts it.
  [[nodiscard]] match::EngineConfig config_for(const Player& player, const NamedVariant& variant,
                                               const std::filesystem::path& variant_file) const;
  [[nodiscard]] Player analyst() const;

 private:
  struct Engine {
    match::EngineConfig config;
    std::vector<wire::OptionSpec> options;
  };

  void add(const std::string& command, const std::atomic<bool>& cancel);
  [[nodiscard]] const Engine* find(const std::string& name) const;
  [[nodiscard]] const Engine& engine_of(const Player& player) const;

  std::vector<Engine> engines_;
};

}  // namespace sette::gui
