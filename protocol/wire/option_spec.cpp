#include "protocol/wire/option_spec.hpp"

#include <algorithm>

#include "engine/util/error.hpp"
#include "engine/util/text.hpp"

namespace sette::wire {

const OptionSpec* find_option(const std::vector<OptionSpec>& options, std::string_view name) {
  const auto found = std::ranges::find_if(options, [&](const OptionSpec& spec) { return same_word(spec.name, name); });
  return found == options.end() ? nullptr : &*found;
}

void check_value(const OptionSpec& spec, const std::string& value) {
  if (spec.type == OptionType::Spin) read_number(value, spec.min, spec.max);
  std::vector<std::string> choices = spec.choices;
  if (spec.type == OptionType::Check) choices = {"false", "true"};
  if (!choices.empty() && std::ranges::none_of(choices, [&](const auto& choice) { return same_word(choice, value); })) {
    throw InputError(quote(value) + " is not one of " + join(choices, ", "));
  }
}

}  // namespace sette::wire
