#include <array>

#include "protocol/check/checks.hpp"
#include "protocol/check/probe.hpp"

namespace sette::check {
namespace {

using namespace std::chrono_literals;

void handshake(Probe& probe) {
  probe.send("isready");
  probe.expect("readyok");
  probe.send("ucinewgame\nisready");
  probe.expect("readyok");
}

void set_ups(Probe& probe) {
  for (int made = 0; made < 2; ++made) {
    const std::unique_ptr<Game> game = probe.random_game(made);
    probe.send_position(*game, game->mover());
    probe.send("go movetime 20");
    probe.expect_move(*game);
  }
}

void one_bestmove(Probe& probe) {
  const std::unique_ptr<Game> game = probe.random_game(6);
  probe.send_position(*game, game->mover());
  probe.send("go nodes 100");
  probe.expect_move(*game);
  probe.expect_silence();
}

void games_by_nodes(Probe& probe) {
  client::SearchLimits limits;
  limits.nodes = 50;
  probe.play_games(probe.catalogue().standard(), limits, false);
  probe.play_games(probe.catalogue().standard(), limits, true);
}

void games_by_move_time(Probe& probe) {
  client::SearchLimits limits;
  limits.move_time = 5ms;
  limits.margin = 500ms;
  probe.play_games(probe.catalogue().standard(), limits, false);
}

void games_by_clock(Probe& probe) {
  client::SearchLimits limits;
  limits.clock = wire::TimeControl{0, 300ms, 5ms};
  limits.margin = 500ms;
  probe.play_games(probe.catalogue().standard(), limits, false);
}

void empty_clock(Probe& probe) {
  const std::unique_ptr<Game> game = probe.random_game(4);
  probe.send_position(*game, game->mover());
  probe.send("go wtime 0 btime 0 winc 0 binc 0");
  probe.expect_move(*game);
}

void forced_pass(Probe& probe) {
  std::unique_ptr<Game> game = probe.random_game(2);
  for (Random random(1); game->moves() != std::vector<std::string>{"pass"};) {
    game->play(game->random_choice(random));
    if (game->phase() == Phase::Over) game = probe.random_game(2);
  }
  for (int turn = 0; turn < 2 && game->phase() != Phase::Over; ++turn) {
    probe.send_position(*game, game->mover());
    probe.send("go nodes 50");
    game->play(probe.expect_move(*game));
  }
}

void quits(Probe& probe) {
  probe.send("quit");
  demand(probe.client().pipe().finish(2s, /*close_input=*/false).has_value(), "it was still running 2 s after quit");
}

constexpr std::array kPlayerChecks{
    Check{"uci and isready", handshake, "Answer uci with uciok and isready with readyok, and flush every line."},
    Check{"set-ups", set_ups,
          "With fewer than two moves, go asks for a set-up: a4=sBNR,... for every start square, each showing your "
          "colour."},
    Check{"one bestmove for each go", one_bestmove, "Send 'bestmove' and a legal move with no outcome, once."},
    Check{"games with go nodes", games_by_nodes,
          "Follow each move's outcome, after the colon. The other set-up is ?, and yours may have been dealt to you."},
    Check{"games with go movetime", games_by_move_time, "movetime is in milliseconds."},
    Check{"games with clocks", games_by_clock, "wtime is Blue's clock and btime Red's, in milliseconds."},
    Check{"an empty clock", empty_clock, "A clock at zero or below means: move now."},
    Check{"a pass", forced_pass, "With no other move, send 'bestmove pass'. A pass has no outcome."},
    Check{"quit", quits, "Exit on quit."},
};

}  // namespace

std::span<const Check> player_checks() { return kPlayerChecks; }

}  // namespace sette::check
