// How the reports spell a number: to two decimals, in text and in JSON.
#pragma once

#include <cmath>
#include <string>

#include "engine/util/json.hpp"
#include "protocol/match/stats/elo.hpp"
#include "protocol/wire/format.hpp"

namespace sette::match {

// Adding zero turns a negative zero into a plain one.
inline double rounded(double value) { return (std::round(100 * value) / 100) + 0.0; }

inline std::string figure(double value) {
  return std::isnan(value) ? "n/a" : wire::formatted("{:.2f}", rounded(value));
}

inline std::string figure(const Estimate& estimate) {
  return figure(estimate.value) + " +/- " + figure(estimate.margin);
}

inline Estimate in_percent(const Estimate& estimate) { return {100 * estimate.value, 100 * estimate.margin}; }

// An infinite figure or a NaN is written as null.
inline void put_estimate(Json& json, const std::string& key, const Estimate& estimate) {
  json[key] = rounded(estimate.value);
  json[key + "_margin"] = rounded(estimate.margin);
}

}  // namespace sette::match
