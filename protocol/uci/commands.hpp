#pragma once

#include "protocol/uci/command_queue.hpp"
#include "protocol/uci/engine.hpp"
#include "protocol/wire/line_buffer.hpp"

namespace sette::uci {

// Carries out one command, or refuses it. This is the one place where an error becomes a line.
void execute(const wire::Line& line, Engine& engine, CommandQueue& queue);

}  // namespace sette::uci
