// Jungle as plain data for a page to draw. protocol/gui/page/jungle/types.js names every key.
#pragma once

#include "engine/game.hpp"
#include "engine/jungle/position.hpp"

namespace sette::jungle {

Json draw_picture(const Position& position);
// Null unless the token is one of the actions in that position.
Json draw_step(const Position& before, std::string_view token);

}  // namespace sette::jungle
