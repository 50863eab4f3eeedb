#include "protocol/gui/engines/process_analyst.hpp"

#include <map>

#include "engine/util/error.hpp"
#include "protocol/client/engine_fault.hpp"

namespace sette::gui {

std::vector<wire::Variation> Analyst::analyse(const Script& script, const std::filesystem::path& variant_file,
                                              const wire::Go& go, int lines) {
  const match::Entrant entrant = roster_.entrant_for(roster_.analyst(), script.variant, variant_file);
  std::map<std::int64_t, wire::Variation> latest;
  const auto listen = [&](std::string_view text) {
    if (const std::optional<wire::Variation> line = wire::read_variation(text)) latest[line->rank] = *line;
  };
  const std::scoped_lock hold(mutex_);
  try {
    engine_.use(entrant, "", cancel_, [&](match::Driver& driver) {
      driver.set_option({"MultiPV", std::to_string(lines)});
      const std::optional<match::Answer> answer = driver.think(script.position, go, entrant.timeout, listen);
      if (!answer) throw match::Fault(match::Fault::Kind::Hang, "it sent no bestmove");
      if (!answer->complaint.empty()) throw InputError(answer->complaint);
    });
  } catch (const match::Fault& fault) {
    throw InputError(std::string("the engine that analyses has failed, and will be started again: ") + fault.what());
  }
  std::vector<wire::Variation> ranked;
  ranked.reserve(latest.size());
  for (auto& [rank, line] : latest) ranked.push_back(std::move(line));
  return ranked;
}

double chance_of(const wire::Variation& line) { return wire::expected_score(line.thought.centipawns.value_or(0)); }

}  // namespace sette::gui
