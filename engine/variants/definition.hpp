#pragma once

#include <functional>
#include <map>
#include <span>
#include <string>
#include <string_view>

#include "engine/util/error.hpp"

namespace sette {

// A variant's keys and their values, its parents' included. Each fault that it reports names the key.
class Definition {
 public:
  using Values = std::map<std::string, std::string, std::less<>>;

  Definition() = default;
  explicit Definition(Values values) : values_(std::move(values)) {}
  bool operator==(const Definition&) const = default;

  [[nodiscard]] const Values& values() const { return values_; }

  // Gives the key's value to `parse`, which may throw InputError.
  template <class Parse>
  [[nodiscard]] auto read(std::string_view key, const Parse& parse) const {
    const std::string_view value = text(key);
    return in_context(label(key), [&] { return parse(value); });
  }
  [[nodiscard]] int number(std::string_view key, int min, int max) const;
  [[nodiscard]] std::size_t choice(std::string_view key, std::span<const std::string_view> choices) const;

  void refuse_keys_beyond(std::span<const std::string_view> known) const;
  [[noreturn]] static void refuse(std::string_view key, const std::string& cause);

 private:
  [[nodiscard]] std::string_view text(std::string_view key) const;
  static std::string label(std::string_view key);

  Values values_;
};

}  // namespace sette
