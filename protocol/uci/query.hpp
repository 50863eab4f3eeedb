#pragma once

#include <string>
#include <vector>

#include "engine/game.hpp"
#include "protocol/wire/words.hpp"

namespace sette::uci {

// The words of the `response` to a `query`. Throws if the query is refused.
std::vector<std::string> answer_query(const Game& game, wire::Words arguments);

}  // namespace sette::uci
