#include "protocol/gui/engines/process_analyst.hpp"

#include <map>

#include "engine/util/error.hpp"
#include "protocol/client/engine_fault.hpp"

namespace sette::gui {

std::vector<wire::Variation> Analyst::analyse(const GameLine& line, const std::filesystem::path& variant_file,
                                              const wire::Go& go, int lines) {
  const match::EngineConfig config = registry_.config_for(registry_.analyst(), line.variant, variant_file);
  std::map<std::int64_t, wire::Variation> latest;
  const auto listen = [&](std::string_view text) {
    if (const auto variation = wire::read_variation(text)) latest[variation->rank] = *variation;
  };
  const std::scoped_lock lock(mutex_);
  try {
    engine_.use(config, "", cancel_, [&](match::EngineClient& client) {
      client.set_option({"MultiPV", std::to_string(lines)});
      const std::optional<match::Answer> answer = client.think(line.position, go, config.timeout, listen);
      if (!answer) throw match::EngineFault(match::EngineFault::Kind::Hang, "it sent no bestmove");
      if (!answer->complaint.empty()) throw InputError(answer->complaint);
    });
  } catch (const match::EngineFault& fault) {
    throw InputError(std::string("the engine that analyses has failed, and will be started again: ") + fault.what());
  }
  std::vector<wire::Variation> ranked;
  ranked.reserve(latest.size());
  for (auto& [rank, variation] : latest) ranked.push_back(std::move(variation));
  return ranked;
}

double chance_of(const wire::Variation& line) { return wire::expected_score(line.info.centipawns.value_or(0)); }

}  // namespace sette::gui
