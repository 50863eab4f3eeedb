// Plimil as plain data for a page to draw. protocol/gui/page/plimil/types.js names every key.
#pragma once

#include "engine/game.hpp"
#include "engine/plimil/position.hpp"

namespace sette::plimil {

// `seen` is the position as both players know it, and `told` as the reader does.
Json draw_picture(const Position& seen, const Position& told, Phase phase);
Json draw_step(const Position& before, Step<Move> step);

}  // namespace sette::plimil
