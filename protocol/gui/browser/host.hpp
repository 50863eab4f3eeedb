#pragma once

#include <functional>

#include "engine/util/json_fwd.hpp"

namespace sette::gui {

// Calls a function of page/site/session.js by its name, with a list of arguments.
using Host = std::function<Json(const char* name, const Json& arguments)>;

}  // namespace sette::gui
