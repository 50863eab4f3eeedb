#include "protocol/gui/session/session_manager.hpp"

#include "engine/util/json.hpp"
#include "protocol/client/engine_fault.hpp"
#include "protocol/gui/session/view.hpp"

namespace sette::gui {
namespace {

using namespace std::chrono_literals;

// What came of asking an engine. With neither an answer nor a fault, it took too long.
struct Reply {
  std::optional<match::Answer> answer;
  std::string fault;   // fit for anybody
  std::string detail;  // may quote the engine, and so its secrets
};

Reply catch_faults(const std::function<match::Answer()>& think) {
  try {
    return {think(), "", ""};
  } catch (const match::Fault& fault) {
    if (fault.kind() == match::Fault::Kind::Time) return {};
    return {std::nullopt, fault.kind() == match::Fault::Kind::Crash ? "has died" : "does not answer", fault.what()};
  } catch (const std::exception& error) {
    return {std::nullopt, "could not be started", error.what()};
  }
}

void act_on(Reply reply, Table& table) {
  try {
    if (reply.answer) table.take_answer(*reply.answer);
  } catch (const InputError& error) {
    reply = {std::nullopt, "made an illegal choice", error.what()};
  }
  if (!reply.fault.empty()) {
    table.report_trouble(table.keeps_secrets() ? reply.fault : reply.fault + " (" + reply.detail + ')');
  } else if (!reply.answer) {
    table.forfeit("time", "it sent no bestmove in time");
  }
}

}  // namespace

// A page that outlives a server must not take the next one's revisions for its own.
Host::Host(const Roster& roster, const Shelf& shelf)
    : roster_(roster), shelf_(shelf), revision_(static_cast<std::int64_t>(fresh_seed() >> 16)) {
  try {
    if (const std::vector<std::string> ids = shelf.ids(); !ids.empty()) resume(ids.front());
  } catch (const InputError&) {  // NOLINT(bugprone-empty-catch)
    // The list of games says what is wrong with it.
  }
  thread_ = std::thread([this] { attend_to_duties(); });
}

Host::~Host() {
  close();
  thread_.join();
}

void Host::close() {
  const std::scoped_lock hold(mutex_);
  closed_ = question_is_stale_ = true;
  changed_.notify_all();
}

Json Host::state(std::optional<std::int64_t> known) {
  constexpr int kMostWaiting = 12;  // the server's other threads stay free for moves
  Lock lock(mutex_);
  if (++waiting_ <= kMostWaiting) changed_.wait_for(lock, 20s, [&] { return known != revision_ || closed_; });
  --waiting_;
  Json json{{"revision", revision_}};
  if (!game_) return json;
  json["table"] = view_table(game_->table);
  json["table"]["id"] = game_->drawer.id();
  put_if(json["table"], "store_fault", store_fault_);
  return json;
}

void Host::begin(Sitting sitting) {
  for (const Player& player : sitting.terms.players) {
    if (player.engine && sitting.terms.mode != Mode::Play) throw InputError("engines play only under the referee");
    if (player.engine) roster_.check(player, sitting.variant);
  }
  Table table(std::move(sitting));
  Drawer drawer = shelf_.add(table.sitting());
  const std::scoped_lock hold(mutex_);
  game_.emplace(InHand{std::move(table), std::move(drawer)});
  note_change();
}

void Host::resume(const std::string& id) {
  const std::scoped_lock hold(mutex_);
  if (game_ && game_->drawer.id() == id) return;
  Drawer drawer = shelf_.open(id);
  Table table(drawer.load());
  table.pause(table.terms().clock.has_value());
  game_.emplace(InHand{std::move(table), std::move(drawer)});
  store();  // which makes it the last one played, to be taken up at the next start
}

void Host::discard(const std::string& id) {
  const std::scoped_lock hold(mutex_);
  if (game_ && game_->drawer.id() == id) {
    game_.reset();
    note_change();
  }
  shelf_.discard(id);
}

void Host::change(const std::string& id, const std::function<void(Table&)>& work) {
  const std::scoped_lock hold(mutex_);
  work(in_hand(id).table);
  store();
}

Host::InHand& Host::in_hand(const std::string& id) {
  if (!game_ || game_->drawer.id() != id) throw InputError("another game has been opened since");
  return *game_;
}

// The game goes on in memory if it cannot be stored, and the page says so.
void Host::store() {
  note_change();
  try {
    if (game_) game_->drawer.save(game_->table.sitting());
  } catch (const InputError& error) {
    store_fault_ = error.what();
  }
}

void Host::note_change() {
  question_is_stale_ = true;
  store_fault_.reset();
  announce();
}

void Host::announce() {
  ++revision_;
  changed_.notify_all();
}

void Host::attend_to_duties() {
  for (Lock lock(mutex_); !closed_;) {
    const std::optional<Clock::time_point> due = game_ ? game_->table.next_duty() : std::nullopt;
    if (engines_at_work_ && (!game_ || game_->table.over())) {
      dismiss_engines(lock);
    } else if (!game_ || !due) {
      changed_.wait(lock);
    } else if (Clock::now() < *due) {
      changed_.wait_until(lock, *due);
    } else if (const std::optional<wire::Go> go = game_->table.attend()) {
      ask_engine(lock, *game_, *go);
    } else {
      store();
    }
  }
}

void Host::ask_engine(Lock& lock, InHand& game, const wire::Go& go) {
  const Seat seat = game.table.game().mover();
  const Player player = game.table.terms().players.at(seat);
  const Script script = game.table.sitting().script().seen_by(seat);
  const std::filesystem::path variant_file = game.drawer.variant_file();
  const std::string log_file = game.drawer.log_file(seat);
  const Milliseconds patience =
      go.move_time ? Milliseconds{*go.move_time} + 10s : Milliseconds{go.times.at(seat).value_or(0)} + 100ms;
  question_is_stale_ = false;
  engines_at_work_ = true;
  if (game.table.clock_runs()) announce();

  lock.unlock();
  const Reply reply = catch_faults([&] {
    const match::Entrant entrant = roster_.entrant_for(player, script.variant, variant_file);
    return engines_.at(seat).use(entrant, log_file, question_is_stale_, [&](match::Driver& driver) {
      if (const auto answer = driver.think(script.position, go, patience)) return *answer;
      throw match::Fault(go.move_time ? match::Fault::Kind::Hang : match::Fault::Kind::Time, "it sent no bestmove");
    });
  });
  lock.lock();

  if (question_is_stale_) return;  // and `game` may be gone
  act_on(reply, game.table);
  store();
}

void Host::dismiss_engines(Lock& lock) {
  engines_at_work_ = false;
  lock.unlock();
  for (HiredEngine& engine : engines_) engine.dismiss();
  lock.lock();
}

}  // namespace sette::gui
