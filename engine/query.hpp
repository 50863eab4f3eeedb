#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/game.hpp"

namespace sette {

// p1win to p4win, or draw.
std::string result_name(std::optional<Seat> winner);

// The words that answer a question such as "fen 2" or "odds c3e5". Throws InputError.
std::vector<std::string> answer_query(const Game& game, std::string_view question);

}  // namespace sette
