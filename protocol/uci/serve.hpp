#pragma once

#include <functional>
#include <optional>
#include <string_view>

#include "protocol/uci/engine.hpp"

namespace sette::uci {

// Waits for more input, and returns nothing at its end. The bytes stay valid until the next call.
using Read = std::function<std::string_view()>;

// Speaks the protocol until `quit` or the end of input. This thread reads, so that it can stop a search,
// and a second one carries out the commands in order.
void serve(Engine& engine, const Read& read);

// Waits at most that long for more input, which may then be empty, and gives nothing at its end. Its bytes stay valid
// until the next call.
using Poll = std::function<std::optional<std::string_view>(Milliseconds)>;

// Speaks the protocol in the same way, on this thread alone. A search polls for input every few milliseconds.
void serve_by_polling(Engine& engine, const Poll& poll);

}  // namespace sette::uci
