#pragma once

#include <nlohmann/json.hpp>

#include <optional>
#include <string>

namespace sette::match {

using Json = nlohmann::ordered_json;

// Paths need not be UTF-8, and JSON must be.
inline std::string dumped(const Json& json) { return json.dump(-1, ' ', false, Json::error_handler_t::replace); }

template <class Value>
void put_if(Json& object, const char* key, const std::optional<Value>& value) {
  if (value) object[key] = *value;
}

template <class Value>
std::optional<Value> get_if(const Json& object, const char* key) {
  return object.contains(key) ? std::optional(object.at(key).get<Value>()) : std::nullopt;
}

}  // namespace sette::match
