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
  Referee(const Variant& variant, const Deal& deal, const std::vector<Sitter>& sitters)
      : deal_(deal),
        sitters_(sitters),
        random_(deal.seed),
        dice_(scramble(~deal.seed)),
        game_(deal.opening.fen ? variant.from_fen(*deal.opening.fen) : variant.start()) {
    record_.fen = deal.opening.fen;
    for (Seat seat = 0; seat < sitters.size(); ++seat) {
      record_.players.push_back(sitters[seat].entrant->name);
      clocks_.emplace_back(*sitters[seat].entrant);
      starts_.push_back(record_.fen ? std::optional(game_->fen(seat)) : std::nullopt);
    }
  }

  GameRecord run() {
    for (const std::string& setup : deal_.opening.setups) play(setup, {});
    while (deal_.random_setups && game_->phase() == Phase::SetUp) play(game_->random_choice(random_), {});
    for (Seat seat = 0; seat < sitters_.size() && contested(); ++seat) {
      at_own_risk(seat, [&] { sitters_[seat].driver->new_game(sitters_[seat].seed); });
    }
    while (game_->phase() != Phase::Over && contested()) advance();
    record_.leaders = leaders_in_good_standing(*game_, record_.forfeits);
    record_.ending = contested() ? std::string(game_->ending()) : record_.forfeits.back().fault;
    if (deal_.in_series) prepare_next_game();
    return record_;
  }

 private:
  [[nodiscard]] bool contested() const { return record_.forfeits.size() + 1 < sitters_.size(); }
  [[nodiscard]] bool forfeited(Seat seat) const {
    return std::ranges::count(record_.forfeits, seat, &Forfeit::seat) > 0;
  }

  template <class Work>
  void at_own_risk(Seat seat, const Work& work) {
    try {
      work();
    } catch (const Fault& fault) {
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
    const Fault::Kind kind = game_->phase() == Phase::SetUp ? Fault::Kind::IllegalSetup : Fault::Kind::IllegalMove;
    try {
      play(game_->spelling(answer.move), answer);
    } catch (const InputError& error) {
      throw Fault(kind, error.what() + (answer.complaint.empty() ? "" : "; it had said " + quote(answer.complaint)));
    }
  }

  Answer ask(Seat seat) {
    wire::Go go;
    for (Seat other = 0; other < clocks_.size(); ++other) clocks_[other].show_time(go, other);
    clocks_[seat].show_movers_limits(go);
    const Clock::duration allowed = clocks_[seat].allowed();
    const std::optional<Answer> answer =
        sitters_[seat].driver->think({starts_[seat], game_->history(seat)}, go, allowed);
    if (answer && answer->time <= allowed) return *answer;
    throw Fault(clocks_[seat].timed() ? Fault::Kind::Time : Fault::Kind::Hang,
                "it sent no bestmove within " + in_milliseconds(allowed));
  }

  void play(const std::string& token, const std::optional<Answer>& answer) {
    std::vector<Turn>& turns = game_->phase() == Phase::SetUp ? record_.setups : record_.moves;
    Turn turn;
    turn.seat = game_->mover();
    turn.token = game_->play(token);
    if (answer) {
      turn.thought = answer->thought;
      turn.seconds = std::chrono::duration<double>(answer->time).count();
    }
    turns.push_back(std::move(turn));
  }

  void prepare_next_game() {
    while (game_->phase() == Phase::SetUp) game_->play(game_->random_choice(random_));  // after an early forfeit
    record_.next_fen = game_->next_in_series();
  }

  const Deal& deal_;
  const std::vector<Sitter>& sitters_;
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

GameRecord referee_game(const Variant& variant, const Deal& deal, const std::vector<Sitter>& sitters) {
  return Referee(variant, deal, sitters).run();
}

}  // namespace sette::match
