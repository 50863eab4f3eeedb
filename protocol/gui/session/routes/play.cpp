// Playing the open game, and downloading it.
#include "protocol/gui/session/engine_choice.hpp"
#include "protocol/gui/session/routes/routes.hpp"
#include "protocol/gui/session/view.hpp"
#include "protocol/referee/pgn/writer.hpp"
#include "protocol/referee/secrecy.hpp"

namespace sette::gui {
namespace {

std::size_t ply_in(const Request& request) { return field<std::size_t>(request.arguments, "ply"); }

Json state(const Request& request) { return request.state(); }

Json move(const Request& request) {
  return request.change([&](GameSession& session) {
    if (ply_in(request) != session.record().turns()) throw InputError("the game has moved on");
    if (!session.may_act_for(request.caller, session.game().mover())) throw InputError("it is not your turn");
    session.enter(request.text("token"));
  });
}

Json correct(const Request& request) {
  return request.change([&](GameSession& session) { session.correct(ply_in(request), request.text("token")); });
}

// How many of the later moves that correction would take back.
Json cost_of_correction(const Request& request) {
  GameSession corrected(request.session().saved(), {});
  corrected.correct(ply_in(request), request.text("token"));
  return request.session().record().turns() - corrected.record().turns();
}

Json undo_correction(const Request& request) { return request.change(std::mem_fn(&GameSession::undo_correction)); }

// Only a finished game, which is copied, may lose more than its last choice.
Json take_back(const Request& request) {
  const std::size_t shown = optional_field<std::size_t>(request.arguments, "ply").value_or(SIZE_MAX);
  return request.change([&](GameSession& session) { session.take_back(session.over() ? shown : SIZE_MAX); });
}

Json resign(const Request& request) {
  const std::optional<Seat> seat = request.arguments.contains("seat") ? request.seat() : request.caller.seat;
  return request.change([&](GameSession& session) {
    if (session.has_links() && !(seat && session.may_act_for(request.caller, *seat)))
      throw InputError("only a seat's own link can resign for it");
    session.resign(seat);
  });
}

Json take_screen(const Request& request) {
  return request.change([&](GameSession& session) {
    if (request.seat() != session.game().mover()) throw InputError("the game has moved on");
    session.take_screen();
  });
}

Json pause(const Request& request) {
  return request.change([&](GameSession& session) { session.pause(field<bool>(request.arguments, "paused")); });
}

Json replace_engine(const Request& request) {
  return request.change([&](GameSession& session) {
    const PlayerSettings player = read_player(field<Json>(request.arguments, "player"));
    choose_engine(request.services.engines.list(), player, session.variant());
    session.replace_engine(request.seat(), player);
  });
}

Json record(const Request& request) { return view_record(request.session(), request.caller); }

Json record_as_pgn(const Request& request) { return pgn::write_game(request.session().visible_record(request.caller)); }

// For links: the game and the position on the board, as an onlooker knows them.
Json without_secrets(const Request& request) {
  const NamedVariant& variant = request.session().variant();
  referee::GameRecord record = request.session().visible_record(request.caller);
  referee::GameLine line = request.line();
  if (referee::has_secrets(*variant.rules)) {
    record = referee::record_seen_by({}, variant, std::move(record));
    record.next_fen.reset();
    record.comment.clear();
    for (referee::Forfeit& forfeit : record.forfeits) forfeit.detail.clear();  // it may quote an engine
    line = referee::line_seen_by({}, line);
  }
  return {{"pgn", pgn::write_game(record)}, {"fen", line.replay()->fen({})}};
}

Json engine_log(const Request& request) {
  if (request.session().keeps_secrets()) throw InputError("it holds secrets until the game is over");
  return request.services.engines.log_of(request.text("game"), request.seat());
}

Json random_choice(const Request& request) {
  const std::unique_ptr<Game> game = request.line().replay();
  if (game->phase() == Phase::Over) throw InputError("the game is over");
  Random random(fresh_seed());
  return game->random_choice(random);
}

Json spelling(const Request& request) { return request.line().replay()->spelling(request.text("token")); }

constexpr std::array kPlayRoutes{
    Route{"state", state, Access::Everybody},
    Route{"move", move, Access::Players},
    Route{"correct", correct},
    Route{"cost-of-correction", cost_of_correction},
    Route{"undo-correction", undo_correction},
    Route{"take-back", take_back},
    Route{"resign", resign, Access::Players},
    Route{"take-screen", take_screen},
    Route{"pause", pause, Access::Players},
    Route{"replace-engine", replace_engine},
    Route{"record", record, Access::Everybody},
    Route{"pgn", record_as_pgn, Access::Everybody},
    Route{"without-secrets", without_secrets},
    Route{"engine-log", engine_log},
    Route{"random", random_choice, Access::Players},
    Route{"spelling", spelling, Access::Players},
};

}  // namespace

std::span<const Route> play_routes() { return kPlayRoutes; }

}  // namespace sette::gui
