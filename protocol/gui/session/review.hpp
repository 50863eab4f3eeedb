#pragma once

#include "protocol/gui/session/engines.hpp"

namespace sette::gui {

// The mover's expected score.
double expected_score_of(const wire::Variation& line);

// Rates the last token of a line, in shares of a win for its player:
//   chance  with the best move, by what that player knew
//   cost    what their choice gave away, over all that it might have shown
//   luck    what its outcome, or their roll, was worth beyond the average one
Json review_last_token(const referee::GameLine& line, Analyst& analyst);

}  // namespace sette::gui
