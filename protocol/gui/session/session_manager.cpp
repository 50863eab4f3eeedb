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
  } catch (const match::EngineFault& fault) {
    if (fault.kind() == match::EngineFault::Kind::Time) return {};
    return {std::nullopt, fault.kind() == match::EngineFault::Kind::Crash ? "has died" : "does not answer",
            fault.what()};
  } catch (const std::exception& error) {
    return {std::nullopt, "could not be started", error.what()};
  }
}

void act_on(Reply reply, GameSession& session) {
  try {
    if (reply.answer) session.take_answer(*reply.answer);
  } catch (const InputError& error) {
    reply = {std::nullopt, "made an illegal choice", error.what()};
  }
  if (!reply.fault.empty()) {
    session.report_trouble(session.keeps_secrets() ? reply.fault : reply.fault + " (" + reply.detail + ')');
  } else if (!reply.answer) {
    session.forfeit("time", "it sent no bestmove in time");
  }
}

}  // namespace

// A page that outlives a server must not take the next one's revisions for its own.
SessionManager::SessionManager(const EngineRegistry& registry, const GameStore& store)
    : registry_(registry), store_(store), revision_(static_cast<std::int64_t>(fresh_seed() >> 16)) {
  try {
    if (const std::vector<std::string> ids = store.ids(); !ids.empty()) resume(ids.front());
  } catch (const InputError&) {  // NOLINT(bugprone-empty-catch)
    // The list of games says what is wrong with it.
  }
  thread_ = std::thread([this] { attend_to_duties(); });
}

SessionManager::~SessionManager() {
  close();
  thread_.join();
}

void SessionManager::close() {
  const std::scoped_lock lock(mutex_);
  closed_ = question_is_stale_ = true;
  changed_.notify_all();
}

Json SessionManager::state(std::optional<std::int64_t> known) {
  constexpr int kMaxWaiting = 12;  // the server's other threads stay free for moves
  Lock lock(mutex_);
  if (++waiting_ <= kMaxWaiting) changed_.wait_for(lock, 20s, [&] { return known != revision_ || closed_; });
  --waiting_;
  Json json{{"revision", revision_}};
  if (!game_) return json;
  json["table"] = view_session(game_->session);
  json["table"]["id"] = game_->folder.id();
  put_if(json["table"], "store_fault", store_fault_);
  return json;
}

void SessionManager::begin(SavedGame saved) {
  for (const Player& player : saved.settings.players) {
    if (player.engine && saved.settings.mode != Mode::Play) throw InputError("engines play only under the referee");
    if (player.engine) registry_.check(player, saved.variant);
  }
  GameSession session(std::move(saved));
  GameFolder folder = store_.add(session.saved());
  const std::scoped_lock lock(mutex_);
  game_.emplace(InHand{std::move(session), std::move(folder)});
  note_change();
}

void SessionManager::resume(const std::string& id) {
  const std::scoped_lock lock(mutex_);
  if (game_ && game_->folder.id() == id) return;
  GameFolder folder = store_.open(id);
  GameSession session(folder.load());
  session.pause(session.settings().clock.has_value());
  game_.emplace(InHand{std::move(session), std::move(folder)});
  store();  // which makes it the last one played, to be taken up at the next start
}

void SessionManager::discard(const std::string& id) {
  const std::scoped_lock lock(mutex_);
  if (game_ && game_->folder.id() == id) {
    game_.reset();
    note_change();
  }
  store_.discard(id);
}

void SessionManager::change(const std::string& id, const std::function<void(GameSession&)>& work) {
  const std::scoped_lock lock(mutex_);
  work(in_hand(id).session);
  store();
}

SessionManager::InHand& SessionManager::in_hand(const std::string& id) {
  if (!game_ || game_->folder.id() != id) throw InputError("another game has been opened since");
  return *game_;
}

// The game goes on in memory if it cannot be stored, and the page says so.
void SessionManager::store() {
  note_change();
  try {
    if (game_) game_->folder.save(game_->session.saved());
  } catch (const InputError& error) {
    store_fault_ = error.what();
  }
}

void SessionManager::note_change() {
  question_is_stale_ = true;
  store_fault_.reset();
  announce();
}

void SessionManager::announce() {
  ++revision_;
  changed_.notify_all();
}

void SessionManager::attend_to_duties() {
  for (Lock lock(mutex_); !closed_;) {
    const std::optional<Clock::time_point> due = game_ ? game_->session.next_duty() : std::nullopt;
    if (engines_at_work_ && (!game_ || game_->session.over())) {
      dismiss_engines(lock);
    } else if (!game_ || !due) {
      changed_.wait(lock);
    } else if (Clock::now() < *due) {
      changed_.wait_until(lock, *due);
    } else if (const std::optional<wire::Go> go = game_->session.attend()) {
      ask_engine(lock, *game_, *go);
    } else {
      store();
    }
  }
}

void SessionManager::ask_engine(Lock& lock, InHand& game, const wire::Go& go) {
  const Seat seat = game.session.game().mover();
  const Player player = game.session.settings().players.at(seat);
  const GameLine line = game.session.saved().line().seen_by(seat);
  const std::filesystem::path variant_file = game.folder.variant_file();
  const std::string log_file = game.folder.log_file(seat);
  const Milliseconds timeout =
      go.move_time ? Milliseconds{*go.move_time} + 10s : Milliseconds{go.times.at(seat).value_or(0)} + 100ms;
  question_is_stale_ = false;
  engines_at_work_ = true;
  if (game.session.clock_runs()) announce();

  lock.unlock();
  const Reply reply = catch_faults([&] {
    const match::EngineConfig config = registry_.config_for(player, line.variant, variant_file);
    return engines_.at(seat).use(config, log_file, question_is_stale_, [&](match::EngineClient& client) {
      if (const auto answer = client.think(line.position, go, timeout)) return *answer;
      throw match::EngineFault(go.move_time ? match::EngineFault::Kind::Hang : match::EngineFault::Kind::Time,
                               "it sent no bestmove");
    });
  });
  lock.lock();

  if (question_is_stale_) return;  // and `game` may be gone
  act_on(reply, game.session);
  store();
}

void SessionManager::dismiss_engines(Lock& lock) {
  engines_at_work_ = false;
  lock.unlock();
  for (LazyEngine& engine : engines_) engine.quit();
  lock.lock();
}

}  // namespace sette::gui
