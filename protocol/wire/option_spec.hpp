// What an `option` line declares.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace sette::wire {

enum class OptionType : std::uint8_t { Check, Spin, Combo, String };

struct OptionSpec {
  std::string name;
  OptionType type = OptionType::String;
  std::string default_value;
  std::int64_t min = 0;
  std::int64_t max = 0;
  std::vector<std::string> choices;
};

// It ignores case, and gives null if there is none.
const OptionSpec* find_option(const std::vector<OptionSpec>& options, std::string_view name);

// Throws InputError unless the value is one that the option declares. Many engines take a bad one in silence.
void check_value(const OptionSpec& spec, const std::string& value);

}  // namespace sette::wire
