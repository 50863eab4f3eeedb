#include "protocol/wire/format.hpp"

namespace sette::wire {

std::string format_with(fmt::string_view pattern, fmt::format_args arguments) {
  return fmt::vformat(pattern, arguments);
}

}  // namespace sette::wire
