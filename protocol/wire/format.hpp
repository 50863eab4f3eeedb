// fmt::format for the rest of the program. fmt is used header-only, so that the binary needs no shared library, and
// this keeps its formatting code in one object file.
#pragma once

#include <fmt/format.h>

#include <string>

namespace sette::wire {

std::string format_with(fmt::string_view pattern, fmt::format_args arguments);

template <class... Arguments>
std::string formatted(fmt::string_view pattern, const Arguments&... arguments) {
  return format_with(pattern, fmt::make_format_args(arguments...));
}

}  // namespace sette::wire
