#pragma once

#include <functional>
#include <string_view>

#include "protocol/uci/engine.hpp"

namespace sette::uci {

// Waits for more input, and returns nothing at its end. The bytes stay valid until the next call.
using Read = std::function<std::string_view()>;

// Speaks the protocol until `quit` or the end of input. This thread reads, so that it can stop a search,
// and a second one carries out the commands in order.
void serve(Engine& engine, const Read& read);

}  // namespace sette::uci
