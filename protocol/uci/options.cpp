#include "protocol/uci/options.hpp"

#include <algorithm>
#include <array>

#include "engine/util/error.hpp"
#include "engine/util/text.hpp"
#include "protocol/wire/words.hpp"

namespace sette::uci {

using wire::OptionType;

Options::Option& Options::add(std::string_view name, OptionType type, std::function<void(const std::string&)> apply) {
  Option& option = options_.emplace_back();
  option.spec.name = name;
  option.spec.type = type;
  option.apply = std::move(apply);
  return option;
}

void Options::add_spin(std::string_view name, int default_value, Range range, std::function<void(int)> apply) {
  const auto read = [range, apply = std::move(apply)](const std::string& value) {
    apply(static_cast<int>(read_number(value, range.min, range.max)));
  };
  wire::OptionSpec& spec = add(name, OptionType::Spin, read).spec;
  spec.default_value = std::to_string(default_value);
  spec.min = range.min;
  spec.max = range.max;
}

void Options::add_spin(std::string_view name, int& variable, Range range) {
  add_spin(name, variable, range, [&variable](int value) { variable = value; });
}

void Options::add_check(std::string_view name, bool& variable) {
  static constexpr std::array<std::string_view, 2> kWords{"false", "true"};
  const auto read = [&variable](const std::string& value) { variable = read_choice(value, kWords) == 1; };
  add(name, OptionType::Check, read).spec.default_value = kWords[variable ? 1 : 0];
}

void Options::add_combo(std::string_view name, std::vector<std::string_view> choices,
                        std::function<void(std::size_t)> apply) {
  std::vector<std::string> names(choices.begin(), choices.end());
  add_open_combo(
      name, [names = std::move(names)] { return names; },
      [choices = std::move(choices), apply = std::move(apply)](const std::string& value) {
        apply(read_choice(value, choices));
      });
}

void Options::add_open_combo(std::string_view name, std::function<std::vector<std::string>()> choices,
                             std::function<void(const std::string&)> apply) {
  Option& option = add(name, OptionType::Combo, std::move(apply));
  option.spec.default_value = choices().at(0);
  option.choices = std::move(choices);
}

void Options::add_string(std::string_view name, std::function<void(const std::string&)> apply) {
  add(name, OptionType::String, [apply = std::move(apply)](const std::string& value) {
    if (value.find('\0') != std::string::npos) throw InputError(quote(value) + " holds a NUL character");
    apply(value);
  });
}

std::vector<wire::OptionSpec> Options::specs() const {
  std::vector<wire::OptionSpec> specs;
  for (const Option& option : options_) {
    specs.push_back(option.spec);
    if (option.choices) specs.back().choices = option.choices();
  }
  return specs;
}

void Options::set(std::string_view name, const std::string& value) {
  const auto found =
      std::ranges::find_if(options_, [&](const Option& option) { return same_word(option.spec.name, name); });
  if (found == options_.end()) throw InputError("unknown option " + quote(name));
  in_context("option " + found->spec.name, [&] { found->apply(value); });
}

}  // namespace sette::uci
