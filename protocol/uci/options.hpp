#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "protocol/wire/replies.hpp"

namespace sette::uci {

// A list of typed options. A value is checked first, and only a good one reaches the option's `apply`.
class Options {
 public:
  struct Range {
    int min;
    int max;
  };

  void add_spin(std::string_view name, int default_value, Range range, std::function<void(int)> apply);
  // The variable's present value is the option's default.
  void add_spin(std::string_view name, int& variable, Range range);
  void add_check(std::string_view name, bool& variable);
  // The first choice is the default, and `apply` is given the place of the one chosen.
  void add_combo(std::string_view name, std::vector<std::string_view> choices, std::function<void(std::size_t)> apply);
  // A combo whose choices change, so `apply` checks the value itself.
  void add_open_combo(std::string_view name, std::function<std::vector<std::string>()> choices,
                      std::function<void(const std::string&)> apply);
  void add_string(std::string_view name, std::function<void(const std::string&)> apply);

  [[nodiscard]] std::vector<wire::OptionSpec> specs() const;

  // Throws InputError, naming the option.
  void set(std::string_view name, const std::string& value);

 private:
  struct Option {
    wire::OptionSpec spec;
    std::function<void(const std::string&)> apply;
    std::function<std::vector<std::string>()> choices;
  };

  Option& add(std::string_view name, wire::OptionType type, std::function<void(const std::string&)> apply);

  std::vector<Option> options_;
};

}  // namespace sette::uci
