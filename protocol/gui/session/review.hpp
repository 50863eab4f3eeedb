#pragma once

#include <filesystem>

#include "protocol/gui/engines/process_analyst.hpp"

namespace sette::gui {

// Judges the last token of a script, in shares of a win for its player:
//   chance  with the best move, by what that player knew
//   cost    what their choice gave away, over all that it might have shown
//   luck    what its outcome, or their roll, was worth beyond the average one
Json review_last_token(const GameLine& line, const std::filesystem::path& variant_file, Analyst& analyst);

}  // namespace sette::gui
