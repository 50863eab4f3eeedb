#include "protocol/match/play_game.hpp"

#include <algorithm>

#include "engine/util/error.hpp"
#include "engine/util/text.hpp"
#include "protocol/client/engine_fault.hpp"
#include "protocol/referee/seat_clock.hpp"

namespace sette::match {
namespace {

std::string in_milliseconds(Clock::duration time) {
  return std::to_string(std::chrono::round<Milliseconds>(time).count()) + " ms";
}

class Referee {
 public:
  Referee(const Variant& variant, const GameStart& deal, const std::vector<Participant>& participants)
      : deal_(deal),
        participants_(participants),
        random_(deal.seed),
        dice_(mix64(~deal.seed)),
        game_(deal.opening.fen ? variant.from_fen(*deal.opening.fen) : variant.start()) {
    record_.fen = deal.opening.fen;
    for (Seat seat = 0; seat < participants.size(); ++seat) {
      record_.players.push_back(participants[seat].engine->name);
      clocks_.emplace_back(*participants[seat].engine);
      starts_.push_back(record_.fen ? std::optional(game_->fen(seat)) : std::nullopt);
    }
  }

  GameRecord run() {
    for (const std::string& setup : deal_.opening.setups) play(setup, {});
    while (deal_.random_setups && game_->phase() == Phase::SetUp) play(game_->random_choice(random_), {});
    for (Seat seat = 0; seat < participants_.size() && contested(); ++seat) {
      at_own_risk(seat, [&] { participants_[seat].client->new_game(participants_[seat].seed); });
    }
    while (game_->phase() != Phase::Over && contested()) advance();
    record_.leaders = leaders_in_good_standing(*game_, record_.forfeits);
    record_.ending = contested() ? std::string(game_->ending()) : record_.forfeits.back().fault;
    if (deal_.in_series) prepare_next_game();
    return record_;
  }

 private:
  [[nodiscard]] bool contested() const { return record_.forfeits.size() + 1 < participants_.size(); }
  [[nodiscard]] bool forfeited(Seat seat) const {
    return std::ranges::count(record_.forfeits, seat, &Forfeit::seat) > 0;
  }

  template <class Work>
  void at_own_risk(Seat seat, const Work& work) {
    try {
      work();
    } catch (const EngineFault& fault) {
      record_.forfeits.push_back({seat, std::string(fault.name()), wire::printable(fault.what())});
    }
  }

  void advance() {
    const Seat seat = game_->mover();
    if (game_->phase() == Phase::Roll) {
      play(game_->random_choice(dice_), {});
    } else if (forfeited(seat)) {
      play(game_->random_choice(random_), {});
    } else {
      at_own_risk(seat, [&] { take_turn(seat); });
    }
  }

  void take_turn(Seat seat) {
    const Answer answer = ask(seat);
    clocks_[seat].charge(answer.time);
    const EngineFault::Kind kind =
        game_->phase() == Phase::SetUp ? EngineFault::Kind::IllegalSetup : EngineFault::Kind::IllegalMove;
    try {
      play(game_->spelling(answer.move), answer);
    } catch (const InputError& error) {
      throw EngineFault(kind,
                        error.what() + (answer.complaint.empty() ? "" : "; it had said " + quote(answer.complaint)));
    }
  }

  Answer ask(Seat seat) {
    wire::Go go;
    for (Seat other = 0; other < clocks_.size(); ++other) clocks_[other].show_time(go, other);
    clocks_[seat].show_movers_limits(go);
    const Clock::duration allowed = clocks_[seat].allowed();
    const std::optional<Answer> answer =
        participants_[seat].client->think({starts_[seat], game_->history(seat)}, go, allowed);
    if (answer && answer->time <= allowed) return *answer;
    throw EngineFault(clocks_[seat].timed() ? EngineFault::Kind::Time : EngineFault::Kind::Hang,
                      "it sent no bestmove within " + in_milliseconds(allowed));
  }

  void play(const std::string& token, const std::optional<Answer>& answer) {
    std::vector<Turn>& turns = game_->phase() == Phase::SetUp ? record_.setups : record_.moves;
    Turn turn;
    turn.seat = game_->mover();
    turn.token = game_->play(token);
    if (answer) {
      turn.info = answer->info;
      turn.seconds = std::chrono::duration<double>(answer->time).count();
    }
    turns.push_back(std::move(turn));
  }

  void prepare_next_game() {
    while (game_->phase() == Phase::SetUp) game_->play(game_->random_choice(random_));  // after an early forfeit
    record_.next_fen = game_->next_in_series();
  }

  const GameStart& deal_;
  const std::vector<Participant>& participants_;
  Random random_;
  Random dice_;  // a stream of their own, so that every leg has the same rolls whatever is played
  std::unique_ptr<Game> game_;
  std::vector<SeatClock> clocks_;
  std::vector<std::optional<std::string>> starts_;  // each seat's view of the FEN
  GameRecord record_;
};

}  // namespace

Leaders leaders_in_good_standing(const Game& game, const std::vector<Forfeit>& forfeits) {
  std::vector<std::optional<int>> points(game.seats());
  for (Seat seat = 0; seat < points.size(); ++seat) {
    if (std::ranges::count(forfeits, seat, &Forfeit::seat) == 0) points[seat] = game.points(seat);
  }
  Leaders leaders;
  for (Seat seat = 0; seat < points.size(); ++seat) leaders.add(seat, points[seat] == std::ranges::max(points));
  return leaders;
}

GameRecord referee_game(const Variant& variant, const GameStart& deal, const std::vector<Participant>& participants) {
  return Referee(variant, deal, participants).run();
}

}  // namespace sette::match
