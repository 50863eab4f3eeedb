#include "protocol/gui/desktop/process_analyst.hpp"

#include "engine/util/error.hpp"
#include "protocol/client/engine_fault.hpp"
#include "protocol/wire/command_writer.hpp"

namespace sette::gui {
namespace {

std::vector<wire::Variation> search_lines(client::EngineClient& engine, const SearchQuery& query, int lines,
                                          Clock::duration timeout) {
  wire::Ranking ranking;
  const auto listen = [&](std::string_view line) { ranking.read(line); };
  engine.set_option({"MultiPV", std::to_string(lines)});
  const std::optional<client::Answer> answer = engine.think(query.position, query.go, timeout, listen);
  if (!answer) throw client::EngineFault(client::EngineFault::Kind::Hang, "it sent no bestmove");
  if (!answer->complaint.empty()) throw InputError(answer->complaint);
  return ranking.lines();
}

std::string await_response(client::LinePipe& pipe, Clock::duration timeout) {
  client::Deadline deadline(timeout);
  while (const std::optional<std::string> line = pipe.receive(deadline)) {
    if (const std::optional<std::string> cause = wire::read_error(*line)) throw InputError(*cause);
    if (wire::Words words(*line); words.accept("response")) return std::string(words.rest());
  }
  throw client::EngineFault(client::EngineFault::Kind::Hang, "it sent no response");
}

}  // namespace

std::vector<wire::Variation> ProcessAnalyst::analyse(const SearchQuery& query, int lines) {
  std::vector<wire::Variation> ranked;
  use_engine(query,
             [&](auto& engine, Clock::duration timeout) { ranked = search_lines(engine, query, lines, timeout); });
  return ranked;
}

std::string ProcessAnalyst::answer(const SearchQuery& query, int lines, const std::string& question) {
  std::string response;
  use_engine(query, [&](client::EngineClient& engine, Clock::duration timeout) {
    if (query.go.nodes) {
      search_lines(engine, query, lines, timeout);
    } else {
      engine.pipe().send(wire::write_position(query.position));
    }
    engine.pipe().send("query " + question);
    response = await_response(engine.pipe(), timeout);
  });
  return response;
}

void ProcessAnalyst::use_engine(const SearchQuery& query,
                                const std::function<void(client::EngineClient&, Clock::duration)>& work) {
  PlayerSettings sette;
  sette.engine = registry_.list().back().name;
  const client::EngineConfig config = registry_.config_for(sette, query);
  Worker& worker = query.go.move_time ? live_ : seeded_;
  const std::scoped_lock lock(worker.mutex);
  try {
    worker.engine.use(config, "", cancel_, [&](client::EngineClient& engine) {
      if (query.seed) engine.new_game(query.seed);
      work(engine, config.timeout);
    });
  } catch (const client::EngineFault& fault) {
    throw InputError(std::string("the engine that analyses has failed, and will be started again: ") + fault.what());
  }
}

}  // namespace sette::gui
