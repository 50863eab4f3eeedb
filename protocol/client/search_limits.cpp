#include "protocol/client/search_limits.hpp"

#include <algorithm>
#include <cmath>

#include "engine/util/json.hpp"

namespace sette::client {
namespace {

Milliseconds scaled(const Json& milliseconds, double scale) {
  const auto time = milliseconds.get<double>();
  return Milliseconds{time > 0 ? std::max(std::llround(time * scale), 1LL) : 0};
}

}  // namespace

Json write_limits(const SearchLimits& limits) {
  Json json = Json::object();
  if (const auto& clock = limits.clock) {
    json["clock"] = {
        {"moves", clock->moves}, {"base_ms", clock->base.count()}, {"increment_ms", clock->increment.count()}};
  }
  if (limits.move_time) json["movetime_ms"] = limits.move_time->count();
  put_if(json, "nodes", limits.nodes);
  put_if(json, "depth", limits.depth);
  json["margin_ms"] = limits.margin.count();
  return json;
}

SearchLimits read_limits(const Json& json, double scale) {
  SearchLimits limits;
  if (json.contains("clock")) {
    const Json& clock = json.at("clock");
    limits.clock = wire::TimeControl{clock.at("moves"), scaled(clock.at("base_ms"), scale),
                                     scaled(clock.at("increment_ms"), scale)};
  }
  if (json.contains("movetime_ms")) limits.move_time = scaled(json.at("movetime_ms"), scale);
  limits.nodes = optional_field<std::int64_t>(json, "nodes");
  limits.depth = optional_field<std::int64_t>(json, "depth");
  limits.margin = scaled(json.at("margin_ms"), std::max(scale, 1.0));  // a fast machine wakes up no sooner
  return limits;
}

}  // namespace sette::client
