#include "protocol/client/engine_config.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <set>

#include "engine/util/error.hpp"
#include "engine/util/text.hpp"
#include "protocol/os/files.hpp"
#include "protocol/wire/option_lines.hpp"
#include "protocol/wire/replies.hpp"

namespace sette::client {
namespace {

using namespace std::chrono_literals;

constexpr std::int64_t kMaxCount = 1'000'000'000'000;
constexpr wire::TimeControl kDefaultClock{0, 1s, 10ms};
// An engine uses the whole of a move time, so its answer always comes a little after it.
constexpr Milliseconds kDefaultMoveTimeMargin = 250ms;

Milliseconds read_seconds(std::string_view text, double min = 0.001) {
  constexpr double kLongest = 10'000'000;
  if (text.size() > 1 && text.ends_with('s')) text.remove_suffix(1);
  return Milliseconds{std::llround(1000 * read_real(text, min, kLongest))};
}

bool is_infinite(std::string_view text) { return text == "inf" || text == "infinite"; }

// [moves/][minutes:]seconds[+increment]
wire::TimeControl read_time_control(std::string_view text) {
  wire::TimeControl control;
  if (const std::size_t slash = text.find('/'); slash != std::string_view::npos) {
    if (!is_infinite(text.substr(0, slash))) control.moves = read_number(text.substr(0, slash), 1, kMaxCount);
    text.remove_prefix(slash + 1);
  }
  if (const std::size_t plus = text.find('+'); plus != std::string_view::npos) {
    control.increment = read_seconds(text.substr(plus + 1), 0);
    text = text.substr(0, plus);
  }
  if (const std::size_t colon = text.find(':'); colon != std::string_view::npos) {
    control.base = std::chrono::minutes{read_number(text.substr(0, colon), 0, 100'000)};
    text.remove_prefix(colon + 1);
  }
  control.base += read_seconds(text, 0);
  if (control.base == 0ms) throw InputError("the clock would start at zero");
  return control;
}

// A config whose settings are still coming in. A later one replaces an earlier.
class ConfigBuilder {
 public:
  void apply(const std::string& setting) {
    const std::optional<KeyValue> pair =
        same_word(setting, "ponder") ? KeyValue{"ponder", "on"} : split_key_value(setting);
    if (!pair) throw InputError(quote(setting) + " is not of the form key=value");
    if (setting.find_first_of("\r\n") != std::string::npos) throw InputError(quote(setting) + " holds a line break");
    in_context(quote(setting), [&] { set(std::string(pair->key), std::string(pair->value)); });
  }

  EngineConfig finish(const std::string& own_command) {
    SearchLimits& limits = config_.limits;
    if (!limits.clock && !limits.move_time && !limits.nodes && !limits.depth) limits.clock = kDefaultClock;
    limits.margin = margin_.value_or(limits.move_time ? kDefaultMoveTimeMargin : 0ms);
    config_.command_text = command_.value_or(own_command);
    config_.command = os::find_command(config_.command_text, folder_);
    for (std::string& argument : os::split_like_shell(arguments_))
      config_.command.arguments.push_back(std::move(argument));
    return config_;
  }

 private:
  void set(const std::string& raw_key, const std::string& value) {
    constexpr std::string_view kOption = "option.";
    const std::string key = lower(raw_key);
    if (key.starts_with(kOption)) {
      set_option(raw_key.substr(kOption.size()), value);
    } else if (key == "options") {
      set_options_from(value);
    } else if (!set_program(key, value) && !set_time(key, value) && !set_other_limit(key, value)) {
      throw InputError(
          "the keys are cmd, args, dir, name, option.NAME, tc, st, nodes, depth, timemargin, startup, timeout, "
          "options, setups, restart, ponder");
    }
  }

  void set_option(const std::string& name, const std::string& value) {
    if (same_word(name, "UCI_Variant") || same_word(name, "VariantPath")) {
      throw InputError("the referee must know the variant too, so use --variant and --variant-path");
    }
    std::erase_if(config_.options, [&](const wire::SetOption& old) { return same_word(old.name, name); });
    config_.options.push_back({name, value});
  }

  void set_options_from(const std::string& path) {
    for (const wire::OptionLine& entry : wire::read_option_lines(os::read_file(path)))
      in_context(entry.line.label(), [&] { set_option(entry.option.name, entry.option.value); });
  }

  bool set_program(const std::string& key, const std::string& value) {
    constexpr std::array<std::string_view, 2> kSwitch{"off", "on"};
    if (key == "cmd") {
      command_ = value;
    } else if (key == "args") {
      arguments_ = value;
    } else if (key == "dir") {
      folder_ = value;
    } else if (key == "name") {
      config_.name = wire::printable(value);
    } else if (key == "setups") {
      config_.setups_path = value;
    } else if (key == "restart") {
      config_.restart = read_choice(value, kSwitch) == 1;
    } else if (key == "ponder") {
      set_option("Ponder", read_choice(value, kSwitch) == 1 ? "true" : "false");
    } else {
      return key == "proto" && lower(value) == "uci";
    }
    return true;
  }

  bool set_time(const std::string& key, const std::string& value) {
    if (key != "tc" && key != "st") return false;
    config_.limits.clock.reset();
    config_.limits.move_time.reset();
    if (key == "st") config_.limits.move_time = read_seconds(value);
    if (key == "tc" && !is_infinite(value)) config_.limits.clock = read_time_control(value);
    return true;
  }

  bool set_other_limit(const std::string& key, const std::string& value) {
    if (key == "nodes" || key == "depth" || key == "plies") {
      (key == "nodes" ? config_.limits.nodes : config_.limits.depth) = read_number(value, 1, kMaxCount);
    } else if (key == "startup" || key == "timeout") {
      (key == "startup" ? config_.startup : config_.timeout) = read_seconds(value);
    } else if (key == "timemargin") {
      margin_ = Milliseconds{read_number(value, 0, 1'000'000'000)};
    } else {
      return false;
    }
    return true;
  }

  EngineConfig config_;
  std::optional<std::string> command_;
  std::string arguments_;
  std::string folder_;
  std::optional<Milliseconds> margin_;
};

// An engine with no name is called after its command, with a number if that is taken.
void name_engines(std::vector<EngineConfig>& engines) {
  std::set<std::string> taken;
  for (const EngineConfig& config : engines) {
    const bool twice = !config.name.empty() && !taken.insert(config.name).second;
    if (twice) throw InputError("two engines are named " + quote(config.name));
  }
  for (EngineConfig& config : engines) {
    if (!config.name.empty()) continue;
    std::string stem = config.command.program.filename().string();
    for (const std::filesystem::path argument : config.command.arguments) stem += ' ' + argument.filename().string();
    config.name = stem = wire::printable(stem);
    for (int copy = 2; !taken.insert(config.name).second; ++copy) config.name = stem + '-' + std::to_string(copy);
  }
}

std::string key_of(std::string_view setting) {
  const std::string key = lower(setting.substr(0, setting.find('=')));
  return key == "plies" ? "depth" : key;
}

bool is_time_key(std::string_view key) { return key == "tc" || key == "st"; }

// The last of the settings that sets the same thing as `setting`, or null.
const std::string* last_like(const KeyValues& settings, const std::string& setting) {
  const std::string key = key_of(setting);
  const std::string* last = nullptr;
  for (const std::string& other : settings) {
    if (key_of(other) == key || (is_time_key(key) && is_time_key(key_of(other)))) last = &other;
  }
  return last;
}

void note_clock_with_move_time(const KeyValues& settings, std::vector<std::string>& warnings) {
  for (const std::string& setting : settings) {
    const std::string& last = *last_like(settings, setting);
    if (key_of(last) != key_of(setting) && !is_infinite(setting.substr(setting.find('=') + 1)))
      warnings.push_back(quote(last) + " replaces " + quote(setting) + ": an engine has a clock or a move time");
  }
}

}  // namespace

bool ponders(const EngineConfig& config) {
  return std::ranges::any_of(config.options, [](const wire::SetOption& option) {
    return same_word(option.name, "Ponder") && same_word(option.value, "true");
  });
}

std::vector<std::pair<std::string, std::filesystem::path>> files_used_by(const EngineConfig& config) {
  std::vector<std::pair<std::string, std::filesystem::path>> files;
  const auto add = [&](const std::string& text) {
    const auto file = config.command.file_named(text);
    if (file && lower(file->extension().string()) != ".log") files.emplace_back(text, *file);
  };
  for (const std::string& argument : config.command.arguments) {
    add(argument);
    if (const std::optional<KeyValue> pair = split_key_value(argument)) add(std::string(pair->value));
  }
  for (const auto& [name, value] : config.options) {
    if (lower(name).find("log") == std::string::npos) add(value);
  }
  return files;
}

EngineConfig read_engine_config(const KeyValues& settings, const std::string& command) {
  ConfigBuilder builder;
  for (const std::string& setting : settings) builder.apply(setting);
  return builder.finish(command);
}

std::vector<EngineConfig> read_engine_configs(std::vector<KeyValues> groups, const KeyValues& each,
                                              const std::string& own_command, std::size_t seats) {
  groups.resize(std::max<std::size_t>(groups.size(), seats));
  std::vector<EngineConfig> engines;
  engines.reserve(groups.size());
  for (KeyValues& group : groups) {
    group.insert(group.begin(), each.begin(), each.end());
    const std::string label = "engine " + std::to_string(engines.size() + 1);
    engines.push_back(in_context(label, [&] { return read_engine_config(group, own_command); }));
  }
  name_engines(engines);
  return engines;
}

std::vector<std::string> overridden_settings(const std::vector<KeyValues>& groups, const KeyValues& each) {
  std::vector<std::string> warnings;
  note_clock_with_move_time(each, warnings);
  for (std::size_t i = 0; i < groups.size(); ++i) {
    note_clock_with_move_time(groups[i], warnings);
    for (const std::string& own : groups[i]) {
      const std::string* shared = last_like(each, own);
      if (key_of(own) == "options") continue;  // both files are read
      if (shared == nullptr || same_word(*shared, own) || last_like(groups[i], own) != &own) continue;
      warnings.push_back("engine " + std::to_string(i + 1) + " has " + quote(own) + ", not " + quote(*shared) +
                         ": here --engine overrides --each, though in fastchess -each wins");
    }
  }
  return warnings;
}

}  // namespace sette::client
