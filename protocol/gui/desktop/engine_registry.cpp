#include "protocol/gui/desktop/engine_registry.hpp"

#include <algorithm>

#include "engine/util/error.hpp"
#include "engine/util/text.hpp"
#include "protocol/client/engine_client.hpp"
#include "protocol/gui/session/engine_choice.hpp"
#include "protocol/os/files.hpp"
#include "protocol/referee/variant_description.hpp"

namespace sette::gui {

EngineRegistry::EngineRegistry(const std::vector<std::string>& commands, const std::string& sette,
                               std::filesystem::path variants_folder, const std::atomic<bool>& cancel)
    : variants_folder_(std::move(variants_folder)) {
  add(sette, cancel);  // first, so that its name is the same with any other engines
  for (const std::string& command : commands) add(command, cancel);
  std::ranges::rotate(engines_, engines_.begin() + 1);
  std::ranges::rotate(configs_, configs_.begin() + 1);
}

void EngineRegistry::add(const std::string& command, const std::atomic<bool>& cancel) {
  in_context("engine " + quote(command), [&] {
    client::EngineConfig config = client::read_engine_config({}, command);
    client::EngineClient engine(config, cancel, nullptr);
    std::string stem = engine.name().empty() ? config.command.program.filename().string() : engine.name();
    if (engines_.empty()) stem = "Sette";  // stored games name it, and must outlast its version
    config.name = stem = wire::printable(stem);
    for (int copy = 2; std::ranges::count(engines_, config.name, &EngineInfo::name) > 0; ++copy)
      config.name = stem + ' ' + std::to_string(copy);
    engines_.push_back({config.name, engine.options()});
    configs_.push_back(config);
    engine.quit();
  });
}

client::EngineConfig EngineRegistry::config_for(const PlayerSettings& player, const SearchQuery& query) const {
  const NamedVariant& variant = query.variant;
  const EngineChoice choice = choose_engine(engines_, player, variant);
  client::EngineConfig config = configs_.at(choice.engine);
  config.options =
      referee::options_to_play(variant, referee::is_built_in(variant) ? "" : variant_file(write_variant(variant)));
  config.options.insert(config.options.end(), choice.options.begin(), choice.options.end());
  return config;
}

// It is named after its contents, so an engine is restarted exactly when the variant changes.
std::string EngineRegistry::variant_file(const std::string& text) const {
  const std::filesystem::path path = variants_folder_ / std::to_string(std::hash<std::string>()(text)).append(".ini");
  const std::scoped_lock lock(mutex_);
  if (!std::filesystem::exists(path) || os::read_file(path, 1 + (text.size() >> 20)) != text) {
    os::make_private_folder(variants_folder_);
    os::replace_file(path, text);
  }
  return path.string();
}

}  // namespace sette::gui
