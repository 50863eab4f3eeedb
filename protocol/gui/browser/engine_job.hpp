// A job is all that an engine's worker is told for one question. It answers with a transcript of what it said.
#pragma once

#include <string>
#include <vector>

#include "engine/util/json.hpp"
#include "protocol/gui/session/engines.hpp"

namespace sette::gui {

using Transcript = std::vector<std::string>;

// The worker starts afresh whenever a job's `setup` differs from the last one's.
Json make_job(const NamedVariant& variant, const std::vector<wire::SetOption>& options,
              const std::vector<std::string>& commands);

// Throws InputError with the cause of its first error line.
void check_transcript(const Transcript& transcript);

// What follows that word on the first line that starts with it. Throws InputError if none does.
std::string text_after(std::string_view word, const Transcript& transcript);

}  // namespace sette::gui
