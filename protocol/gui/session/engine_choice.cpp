#include "protocol/gui/session/engine_choice.hpp"

#include <algorithm>

#include "engine/util/json.hpp"
#include "engine/util/text.hpp"
#include "protocol/referee/variant_description.hpp"

namespace sette::gui {
namespace {

using wire::OptionType;

bool page_may_set(const wire::OptionSpec& option) {
  if (option.type == OptionType::Combo) return !option.choices.empty() && !same_word(option.name, "UCI_Variant");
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

wire::SetOption checked_option(const EngineInfo& engine, const std::string& name, const std::string& value) {
  const wire::OptionSpec* spec = wire::find_option(engine.options, name);
  if (spec == nullptr || !page_may_set(*spec)) {
    throw InputError(engine.name + " has no numeric or choice option " + quote(name));
  }
  in_context("option " + spec->name, [&] { wire::check_value(*spec, value); });
  return {spec->name, value};
}

}  // namespace

Json view_engines(std::span<const EngineInfo> engines) {
  Json list = Json::array();
  for (const EngineInfo& engine : engines) {
    Json& item = list.emplace_back(Json{{"name", engine.name}, {"options", Json::array()}});
    for (const wire::OptionSpec& option : engine.options) {
      if (page_may_set(option)) item["options"].push_back(view_option(option));
    }
  }
  return list;
}

EngineChoice choose_engine(std::span<const EngineInfo> engines, const PlayerSettings& player,
                           const NamedVariant& variant) {
  const std::string wanted = player.engine.value_or("");
  const auto engine = std::ranges::find(engines, wanted, &EngineInfo::name);
  if (engine == engines.end())
    throw InputError("there is no engine " + quote(wanted) + "; sette gui --engine adds one");
  for (const wire::SetOption& option : referee::options_to_play(variant, {})) {
    if (wire::find_option(engine->options, option.name) != nullptr) continue;
    throw InputError(wanted + " cannot play " + quote(variant.name) + ", since it has no option " + option.name);
  }
  EngineChoice choice{static_cast<std::size_t>(engine - engines.begin()), {}};
  for (const auto& [name, value] : player.options) choice.options.push_back(checked_option(*engine, name, value));
  return choice;
}

}  // namespace sette::gui
