#include "protocol/gui/desktop/process_analyst.hpp"

#include <map>

#include "engine/util/error.hpp"
#include "protocol/client/engine_fault.hpp"

namespace sette::gui {

std::vector<wire::Variation> ProcessAnalyst::analyse(const SearchQuery& query, int lines) {
  PlayerSettings sette;
  sette.engine = registry_.list().back().name;
  const client::EngineConfig config = registry_.config_for(sette, query);
  std::map<std::int64_t, wire::Variation> latest;
  const auto listen = [&](std::string_view text) {
    if (const auto variation = wire::read_variation(text)) latest[variation->rank] = *variation;
  };
  const std::scoped_lock lock(mutex_);
  try {
    engine_.use(config, "", cancel_, [&](client::EngineClient& client) {
      client.set_option({"MultiPV", std::to_string(lines)});
      const std::optional<client::Answer> answer = client.think(query.position, query.go, config.timeout, listen);
      if (!answer) throw client::EngineFault(client::EngineFault::Kind::Hang, "it sent no bestmove");
      if (!answer->complaint.empty()) throw InputError(answer->complaint);
    });
  } catch (const client::EngineFault& fault) {
    throw InputError(std::string("the engine that analyses has failed, and will be started again: ") + fault.what());
  }
  std::vector<wire::Variation> ranked;
  ranked.reserve(latest.size());
  for (auto& [rank, variation] : latest) ranked.push_back(std::move(variation));
  return ranked;
}

}  // namespace sette::gui
