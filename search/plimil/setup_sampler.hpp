#pragma once

#include <string>

#include "engine/plimil/secrets.hpp"
#include "search/report.hpp"
#include "search/request.hpp"

namespace sette::plimil {

class NetworkEvaluator;

// The fewer set-ups a board has, the more an opponent gains from each bit that they can foretell. So the temperature is
// multiplied by the standard board's entropy of set-ups over this board's, if that is more than 1.
float setup_temperature_scale(const Rules& rules);

// Draws a set-up for the side to move, with a chance that grows with the value that the request's network gives it.
search::Line<std::string> sample_setup(const PublicPosition& before, NetworkEvaluator& evaluator,
                                       const search::SearchRequest& request);

// The score that the network gives to a legal set-up of the side to move.
double setup_score(const PublicPosition& before, std::string_view setup, NetworkEvaluator& evaluator,
                   const search::SearchRequest& request);

}  // namespace sette::plimil
