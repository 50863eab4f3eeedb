// Reading JSON that may be anybody's, and writing it.
#pragma once

#include <nlohmann/json.hpp>

#include <cmath>
#include <concepts>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "engine/util/error.hpp"
#include "engine/util/json_fwd.hpp"

namespace sette {

// One line. Paths need not be UTF-8, and JSON must be, so a broken character is replaced.
std::string dump_json(const Json& json);

inline constexpr std::size_t kMaxKeys = 2000;  // in one object

// Text that is not JSON, is nested very deeply or has too many keys gives a discarded value.
Json parse_json(std::string_view text);

// For text that Sette has written or checked: it has no limits, and throws Json::exception.
Json parse_own_json(std::string_view text);

template <class Value>
void put_if(Json& object, const char* key, const std::optional<Value>& value) {
  if (value) object[key] = *value;
}

// The library would convert any number to any type, whether it fits or not.
template <class Value>
bool fits(const Json& json) {
  if constexpr (std::floating_point<Value>) {
    return json.is_number() && std::abs(json.get<double>()) < 1e15;
  } else if constexpr (std::integral<Value> && !std::same_as<Value, bool>) {
    if (json.is_number_unsigned()) return std::in_range<Value>(json.get<std::uint64_t>());
    return json.is_number_integer() && std::in_range<Value>(json.get<std::int64_t>());
  } else {
    return true;
  }
}

// Throws InputError.
template <class Value>
Value field(const Json& object, const char* key) {
  const auto fault = [&] { return InputError(std::string("its '") + key + "' is missing or of the wrong type"); };
  try {
    if (!fits<Value>(object.at(key))) throw fault();
    return object.at(key).get<Value>();
  } catch (const Json::exception&) {
    throw fault();
  }
}

template <class Value>
std::optional<Value> optional_field(const Json& object, const char* key) {
  return object.contains(key) ? std::optional(field<Value>(object, key)) : std::nullopt;
}

// Throws InputError unless it is a whole number from `min` to `max`.
template <class Number>
Number number_field(const Json& object, const char* key, Number min, Number max) {
  const bool whole = object.contains(key) && fits<Number>(object.at(key));
  if (!whole || field<Number>(object, key) < min || field<Number>(object, key) > max) {
    throw InputError(std::string("its '") + key + "' is not from " + std::to_string(min) + " to " +
                     std::to_string(max));
  }
  return field<Number>(object, key);
}

}  // namespace sette
