#include "protocol/gui/session/game_session.hpp"

#include <algorithm>
#include <utility>

#include "engine/util/error.hpp"
#include "protocol/match/play_game.hpp"

namespace sette::gui {
namespace {

constexpr const char* kUnseenSetup = "?";

double in_seconds(Clock::duration time) { return std::chrono::duration<double>(time).count(); }

std::vector<match::Turn> take_turns(match::GameRecord& record) {
  std::vector<match::Turn> turns = std::exchange(record.setups, {});
  for (match::Turn& turn : std::exchange(record.moves, {})) turns.push_back(std::move(turn));
  return turns;
}

}  // namespace

GameSession::GameSession(SavedGame saved) : saved_(std::move(saved)), game_(saved_.line().first(0).replay()) {
  if (settings().players.size() != game_->seats() || saved_.record.players.size() != game_->seats()) {
    throw InputError("the variant is for " + std::to_string(game_->seats()) + " players");
  }
  const Leaders claimed = std::exchange(saved_.record.leaders, {});
  const std::string ending = saved_.record.ending;
  for (match::Turn& turn : take_turns(saved_.record)) play(std::move(turn));
  if (refereed() && !game_->knows_all_secrets()) {
    throw InputError("the referee needs both players' secrets; to enter outcomes yourself, open it as a game to study");
  }
  if (!saved_.record.forfeits.empty()) {
    saved_.record.leaders = claimed;
    saved_.record.ending = ending;
  } else if (claimed.size() > 0 && game_->phase() != Phase::Over) {
    throw InputError("it has a result, but its moves do not end the game");
  }
  begin_turn();
}

std::vector<Seat> GameSession::people() const {
  std::vector<Seat> seats;
  for (Seat seat = 0; seat < game_->seats(); ++seat) {
    if (is_person(seat)) seats.push_back(seat);
  }
  return seats;
}

bool GameSession::keeps_secrets() const { return refereed() && !over() && has_secrets(*saved_.variant.rules); }

std::optional<Seat> GameSession::viewer() const {
  if (settings().mode == Mode::Board) return settings().own_seat;
  return people().size() == 1 ? people().front() : at_screen_;
}

GameLine GameSession::visible() const { return keeps_secrets() ? saved_.line().seen_by(viewer()) : saved_.line(); }

bool GameSession::awaits_hand_over() const {
  return keeps_secrets() && is_person(game_->mover()) && viewer() != game_->mover();
}

bool GameSession::awaits_entry() const {
  if (over() || !refereed()) return !over();
  return !paused_ && game_->phase() != Phase::Roll && is_person(game_->mover()) && !awaits_hand_over();
}

std::optional<Clock::duration> GameSession::time_left(Seat seat) const {
  const std::optional<match::TimeControl>& clock = settings().clock;
  if (!clock) return std::nullopt;
  double left = in_seconds(clock->base);
  for (const match::Turn& turn : saved_.record.moves) {
    if (turn.seat == seat && turn.seconds) left = std::max(left - *turn.seconds, 0.0) + in_seconds(clock->increment);
  }
  if (seat == game_->mover()) left -= in_seconds(watch_.elapsed());
  return std::chrono::duration_cast<Clock::duration>(std::chrono::duration<double>(std::clamp(left, 0.0, 1e9)));
}

void GameSession::enter(const std::string& token) {
  if (!awaits_entry()) throw InputError(over() ? "the game is over" : "it is not your turn");
  match::Turn turn;
  turn.token = refereed() ? game_->spelling(token) : token;  // a refused outcome would give a secret away
  if (refereed()) turn.seconds = in_seconds(watch_.elapsed());
  play(std::move(turn));
  begin_turn();
}

void GameSession::correct(std::size_t place, const std::string& token) {
  const std::vector<std::string> tokens = saved_.line().position.moves;
  if (settings().mode != Mode::Board || place >= tokens.size()) throw InputError("that move cannot be corrected");
  GameSession corrected(saved_);
  corrected.go_back_to(place);
  const bool is_setup = corrected.game_->phase() == Phase::SetUp;
  corrected.enter(token);
  try {
    for (std::size_t next = corrected.game_->history({}).size(); next < tokens.size(); ++next)
      corrected.enter(tokens[next]);
  } catch (const InputError& error) {
    if (is_setup) throw InputError(std::string("that set-up does not fit the game so far: ") + error.what());
  }
  *this = std::move(corrected);
}

// The place of the last move that a person chose or entered.
std::optional<std::size_t> GameSession::last_choice() const {
  const std::vector<match::Turn>& moves = saved_.record.moves;
  const auto chosen = [&](const match::Turn& turn) { return !refereed() || (is_person(turn.seat) && turn.seconds); };
  const auto last = std::ranges::find_if(moves.rbegin(), moves.rend(), chosen);
  if (last == moves.rend()) return std::nullopt;
  return saved_.record.setups.size() + static_cast<std::size_t>(moves.rend() - last) - 1;
}

void GameSession::take_back() {
  const std::optional<std::size_t> place = last_choice();
  if (!place) throw InputError("there is no move to take back");
  go_back_to(*place);
}

void GameSession::go_back_to(std::size_t tokens) {
  match::GameRecord& record = saved_.record;
  record.moves.resize(tokens - std::min(tokens, record.setups.size()));
  record.setups.resize(std::min(tokens, record.setups.size()));
  record.leaders = {};
  record.forfeits.clear();
  record.next_fen.reset();
  game_ = saved_.line().replay();
  begin_turn();
}

void GameSession::resign() {
  const Seat seat = people().size() == 1 ? people().front() : game_->mover();
  if (over() || !refereed() || !is_person(seat)) throw InputError("nobody can resign now");
  forfeit({seat, "resignation", "the player resigned"});
}

void GameSession::forfeit(const std::string& fault, const std::string& detail) {
  forfeit({game_->mover(), fault, detail});
}

void GameSession::forfeit(const match::Forfeit& forfeit) {
  saved_.record.forfeits = {forfeit};
  saved_.record.leaders = match::leaders_in_good_standing(*game_, saved_.record.forfeits);
  saved_.record.ending = forfeit.fault;
  trouble_.reset();
  set_watch();
}

void GameSession::take_screen() {
  if (!awaits_hand_over()) throw InputError("there is nothing to hand over");
  at_screen_ = game_->mover();
  set_watch();
}

void GameSession::pause(bool paused) {
  paused_ = paused && refereed() && !over();
  trouble_.reset();
  set_watch();
}

void GameSession::replace_engine(Seat seat, Player player) {
  // A person who took over an engine's seat would see its secrets.
  if (is_person(seat) || !player.engine) throw InputError("only an engine can take an engine's seat");
  player.name = settings().players.at(seat).name;
  saved_.settings.players.at(seat) = std::move(player);
  pause(paused_);
}

std::optional<Clock::time_point> GameSession::next_duty() const {
  if (!refereed() || over() || paused_ || trouble_) return std::nullopt;
  if (game_->phase() == Phase::Roll || !is_person(game_->mover())) {
    return turn_began_ + (game_->phase() == Phase::SetUp ? Milliseconds{} : settings().pace);
  }
  const std::optional<Clock::duration> left = time_left(game_->mover());
  if (!left || !watch_.running()) return std::nullopt;
  return *left > Clock::duration{} ? Clock::now() + *left : turn_began_;
}

std::optional<wire::Go> GameSession::attend() {
  if (game_->phase() == Phase::Roll) {
    // A take-back does not change the dice.
    const auto rolls = std::ranges::count_if(saved_.record.moves, [](const auto& turn) { return !turn.seconds; });
    Random dice(mix64(static_cast<std::uint64_t>(saved_.dice_seed)) ^ mix64(static_cast<std::uint64_t>(rolls)));
    play({0, game_->random_choice(dice), {}, std::nullopt});
    begin_turn();
    return std::nullopt;
  }
  if (is_person(game_->mover())) {
    forfeit("time", "the player ran out of time");
    return std::nullopt;
  }
  wire::Go go;
  const std::optional<match::TimeControl>& clock = settings().clock;
  if (!clock || game_->phase() == Phase::SetUp) {
    go.move_time = settings().players.at(game_->mover()).move_time.count();
    return go;
  }
  for (Seat seat = 0; seat < game_->seats(); ++seat) {
    go.times.at(seat) = std::chrono::floor<Milliseconds>(time_left(seat).value_or(Clock::duration{})).count();
    go.increments.at(seat) = clock->increment.count();
  }
  watch_.run_if(true);
  return go;
}

void GameSession::take_answer(const match::Answer& answer) {
  play({0, game_->spelling(answer.move), answer.info, in_seconds(answer.time)});
  begin_turn();
}

void GameSession::report_trouble(const std::string& cause) {
  trouble_ = cause;
  watch_ = {};
}

void GameSession::play(match::Turn turn) {
  std::vector<match::Turn>& turns = game_->phase() == Phase::SetUp ? saved_.record.setups : saved_.record.moves;
  turn.seat = game_->mover();
  turn.token = game_->play(turn.token);
  turns.push_back(std::move(turn));
}

void GameSession::begin_turn() {
  while (settings().mode == Mode::Board && game_->phase() == Phase::SetUp && game_->mover() != settings().own_seat)
    play({0, kUnseenSetup, {}, std::nullopt});
  match::GameRecord& record = saved_.record;
  if (record.forfeits.empty()) {
    record.leaders = game_->phase() == Phase::Over ? game_->leaders() : Leaders{};
    record.ending = over() ? game_->ending() : "unfinished";
  }
  if (at_screen_ != game_->mover()) at_screen_.reset();
  trouble_.reset();
  turn_began_ = Clock::now();
  watch_ = {};
  set_watch();
}

// Set-ups and hand-overs are not timed.
void GameSession::set_watch() { watch_.run_if(refereed() && game_->phase() == Phase::Move && awaits_entry()); }

bool has_next_game(const GameSession& session) {
  const bool set_up = session.game().phase() != Phase::SetUp && session.game().knows_all_secrets();
  return session.settings().mode == Mode::Play && session.over() && set_up &&
         session.saved().variant.rules->has_series();
}

SavedGame next_in_series(const GameSession& session) {
  if (!has_next_game(session)) throw InputError("this game has no sequel");
  const SavedGame& last = session.saved();
  GameSettings settings = last.settings;
  settings.series.resize(settings.players.size());
  for (Seat seat = 0; seat < settings.series.size(); ++seat) {
    if (last.record.leaders.has(seat)) settings.series[seat] += 1.0 / last.record.leaders.size();
  }
  std::ranges::rotate(settings.players, settings.players.begin() + 1);
  std::ranges::rotate(settings.series, settings.series.begin() + 1);
  return new_saved_game({last.variant, {session.game().next_in_series(), {}}}, settings);
}

}  // namespace sette::gui
