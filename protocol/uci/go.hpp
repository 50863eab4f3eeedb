// The commands that set the engine working.
#pragma once

#include "protocol/uci/command_queue.hpp"
#include "protocol/uci/engine.hpp"
#include "protocol/wire/words.hpp"

namespace sette::uci {

void run_search(Engine& engine, CommandQueue& queue, wire::Words arguments);
void run_perft(Engine& engine, wire::Words arguments);
void run_bench(Engine& engine);

}  // namespace sette::uci
