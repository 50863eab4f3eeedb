#include "engine/variants/definition.hpp"

#include <algorithm>

#include "engine/util/text.hpp"

namespace sette {

int Definition::number(std::string_view key, int min, int max) const {
  return read(key, [&](std::string_view value) { return static_cast<int>(read_number(value, min, max)); });
}

std::size_t Definition::choice(std::string_view key, std::span<const std::string_view> choices) const {
  return read(key, [&](std::string_view value) { return read_choice(value, choices); });
}

void Definition::refuse_keys_beyond(std::span<const std::string_view> known) const {
  for (const auto& [key, value] : values_) {
    if (std::ranges::find(known, key) == known.end()) refuse(key, "the game has no such key");
  }
}

void Definition::refuse(std::string_view key, const std::string& cause) { throw InputError(label(key) + ": " + cause); }

std::string_view Definition::text(std::string_view key) const {
  const auto found = values_.find(key);
  if (found == values_.end()) refuse(key, "it is missing");
  return found->second;
}

std::string Definition::label(std::string_view key) { return "key " + quote(key); }

}  // namespace sette
