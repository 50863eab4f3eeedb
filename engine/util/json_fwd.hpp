#pragma once

#include <nlohmann/json_fwd.hpp>

namespace sette {

using Json = nlohmann::ordered_json;

}  // namespace sette
