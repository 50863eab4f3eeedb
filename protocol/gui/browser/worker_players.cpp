#include "protocol/gui/browser/worker_players.hpp"

#include "protocol/gui/session/engine_choice.hpp"
#include "protocol/wire/command_writer.hpp"
#include "protocol/wire/words.hpp"

namespace sette::gui {
namespace {

MoveReply read_reply(const Json& result) {
  if (result.contains("fault")) throw InputError(field<std::string>(result, "fault"));
  const auto transcript = field<Transcript>(result, "transcript");
  MoveReply reply;
  const std::string choice = text_after("bestmove", transcript);
  reply.move = wire::Words(choice).take();
  for (const std::string& line : transcript) wire::read_info(line, reply.info);
  reply.time = Milliseconds{field<std::int64_t>(result, "milliseconds")};
  return reply;
}

}  // namespace

WorkerPlayers::WorkerPlayers(const Host& host, const Transcript& handshake) : host_(host) {
  for (const std::string& line : handshake) {
    if (std::optional<wire::OptionSpec> spec = wire::read_option(line)) engines_[0].options.push_back(std::move(*spec));
  }
}

void WorkerPlayers::start(MoveRequest request) {
  try {
    const SearchQuery& query = request.query;
    const Json job = make_job(query.variant, choose_engine(engines_, request.player, query.variant).options,
                              {wire::write_position(query.position), wire::write_go(query.go)});
    host_("play", Json::array({request.game, request.seat, job}));
  } catch (const InputError& error) {
    reply_ = MoveReply::failure("could not be started", error);
    host_("wake", Json::array());
  }
}

void WorkerPlayers::receive(const Json& result) {
  try {
    reply_ = read_reply(result);
  } catch (const InputError& error) {
    reply_ = MoveReply::failure(result.value("had_started", true) ? "has died" : "could not be started", error);
  }
}

void WorkerPlayers::cancel() {
  reply_.reset();
  host_("cancel", Json::array());
}

void WorkerPlayers::quit() { host_("quit", Json::array()); }

std::string WorkerPlayers::log_of(const std::string& game, Seat seat) const {
  return host_("log", Json::array({game, seat})).get<std::string>();
}

}  // namespace sette::gui
