#pragma once

#include <array>
#include <atomic>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <optional>
#include <string>
#include <thread>

#include "protocol/gui/engines/engine_registry.hpp"
#include "protocol/gui/engines/lazy_engine.hpp"
#include "protocol/gui/session/game_session.hpp"
#include "protocol/gui/store/game_store.hpp"

namespace sette::gui {

// Holds the game in hand for every request, stores each change, and has a thread for what needs no person.
// Its functions throw InputError, also if `id` is not that game's.
class SessionManager {
 public:
  // Takes up the last game, if it can be had.
  SessionManager(const EngineRegistry& registry, const GameStore& store);
  SessionManager(const SessionManager&) = delete;
  SessionManager& operator=(const SessionManager&) = delete;
  ~SessionManager();

  // Given the revision that the page has, this waits a while for another.
  Json state(std::optional<std::int64_t> known = std::nullopt);
  // Ends those waits, now and for good.
  void close();

  void begin(SavedGame saved);
  void resume(const std::string& id);
  void discard(const std::string& id);

  void change(const std::string& id, const std::function<void(GameSession&)>& work);

  template <class Work>
  auto read(const std::string& id, const Work& work) {
    const std::scoped_lock lock(mutex_);
    const InHand& game = in_hand(id);
    return work(game.session, game.folder);
  }

 private:
  struct InHand {
    GameSession session;
    GameFolder folder;
  };
  using Lock = std::unique_lock<std::mutex>;

  InHand& in_hand(const std::string& id);
  void store();
  void note_change();
  void announce();

  void attend_to_duties();
  void ask_engine(Lock& lock, InHand& game, const wire::Go& go);
  void dismiss_engines(Lock& lock);

  const EngineRegistry& registry_;
  const GameStore& store_;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::optional<InHand> game_;
  std::int64_t revision_;
  std::optional<std::string> store_fault_;
  int waiting_ = 0;
  bool closed_ = false;
  std::atomic<bool> question_is_stale_ = false;
  bool engines_at_work_ = false;
  std::array<LazyEngine, kMaxSeats> engines_;  // only the thread touches them
  std::thread thread_;
};

}  // namespace sette::gui
