#include "protocol/gui/engines/engine_registry.hpp"

#include <algorithm>

#include "engine/util/json.hpp"
#include "engine/util/text.hpp"
#include "protocol/client/engine_client.hpp"

namespace sette::gui {
namespace {

using wire::OptionType;

bool page_may_set(const wire::OptionSpec& option) {
  if (option.type == OptionType::Combo) return !option.choices.empty() && !wire::same_word(option.name, "UCI_Variant");
  return option.type != OptionType::String;
}

Json view_option(const wire::OptionSpec& option) {
  Json json{{"name", option.name}, {"preset", option.default_value}};
  if (option.type == OptionType::Spin) {
    json["least"] = option.min;
    json["most"] = option.max;
  } else {
    json["choices"] = option.type == OptionType::Check ? std::vector<std::string>{"false", "true"} : option.choices;
  }
  return json;
}

}  // namespace

EngineRegistry::EngineRegistry(const std::vector<std::string>& commands, const std::string& sette,
                               const std::atomic<bool>& cancel) {
  add(sette, cancel);  // first, so that its name is the same with any other engines
  for (const std::string& command : commands) add(command, cancel);
  std::ranges::rotate(engines_, engines_.begin() + 1);
}

void EngineRegistry::add(const std::string& command, const std::atomic<bool>& cancel) {
  in_context("engine " + quote(command), [&] {
    Engine engine{match::read_engine_config({}, command), {}};
    match::EngineClient client(engine.config, cancel, nullptr);
    std::string stem = client.name().empty() ? engine.config.command.program.filename().string() : client.name();
    if (engines_.empty()) stem = "Sette";  // stored games name it, and must outlast its version
    engine.config.name = stem = wire::printable(stem);
    for (int copy = 2; find(engine.config.name) != nullptr; ++copy)
      engine.config.name = stem + ' ' + std::to_string(copy);
    engine.options = client.options();
    client.quit();
    engines_.push_back(engine);
  });
}

const EngineRegistry::Engine* EngineRegistry::find(const std::string& name) const {
  const auto found = std::ranges::find(engines_, name, [](const Engine& engine) { return engine.config.name; });
  return found == engines_.end() ? nullptr : &*found;
}

Json EngineRegistry::view() const {
  Json list = Json::array();
  for (const Engine& engine : engines_) {
    Json& item = list.emplace_back(Json{{"name", engine.config.name}, {"options", Json::array()}});
    for (const wire::OptionSpec& option : engine.options) {
      if (page_may_set(option)) item["options"].push_back(view_option(option));
    }
  }
  return list;
}

const EngineRegistry::Engine& EngineRegistry::engine_of(const Player& player) const {
  const std::string name = player.engine.value_or("");
  const Engine* engine = find(name);
  if (engine == nullptr) throw InputError("there is no engine " + quote(name) + "; sette gui --engine adds one");
  return *engine;
}

void EngineRegistry::check(const Player& player, const NamedVariant& variant) const {
  const auto& [config, options] = engine_of(player);
  for (const wire::SetOption& option : match::options_to_play(variant, ".")) {
    if (match::find_option(options, option.name) != nullptr) continue;
    throw InputError(config.name + " cannot play " + quote(variant.name) + ", since it has no option " + option.name);
  }
  for (const auto& option : player.options) {
    const wire::OptionSpec* spec = match::find_option(options, option.first);
    if (spec == nullptr || !page_may_set(*spec)) {
      throw InputError(config.name + " has no numeric or choice option " + quote(option.first));
    }
    in_context("option " + spec->name, [&] { match::check_value(*spec, option.second); });
  }
}

match::EngineConfig EngineRegistry::config_for(const Player& player, const NamedVariant& variant,
                                               const std::filesystem::path& variant_file) const {
  check(player, variant);
  const Engine& engine = engine_of(player);
  match::EngineConfig config = engine.config;
  config.options = match::options_to_play(variant, variant_file);
  for (const auto& [name, value] : player.options) {
    config.options.push_back({match::find_option(engine.options, name)->name, value});  // as the engine spells it
  }
  return config;
}

Player EngineRegistry::analyst() const {
  Player player;
  player.engine = engines_.back().config.name;
  return player;
}

}  // namespace sette::gui
