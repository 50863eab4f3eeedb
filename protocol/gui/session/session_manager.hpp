#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "protocol/gui/session/engines.hpp"
#include "protocol/gui/session/game_session.hpp"
#include "protocol/gui/store/game_store.hpp"

namespace sette::gui {

// Owns the open game, and stores each change to it. It has no thread and no lock, and time passes only in tick().
// Its functions throw InputError, also if `id` is not the open game's.
class SessionManager {
 public:
  // Opens the last game played, if it can be had.
  SessionManager(GameStore& store, PlayingEngines& engines, Clock::time_point now);

  // Rolls dice, asks engines, takes their replies and enforces the clocks. Call it before and after each request, when
  // an engine has a reply, and at the time that it returns.
  std::optional<Clock::time_point> tick(Clock::time_point now);

  // It changes whenever state() does, running clocks apart.
  [[nodiscard]] std::int64_t revision() const { return revision_; }
  [[nodiscard]] Json state() const;

  [[nodiscard]] const GameSession& session(const std::string& id) const;

  void begin(SavedGame saved);
  void resume(const std::string& id);
  void discard(const std::string& id);
  void change(const std::string& id, const std::function<void(GameSession&)>& work);

 private:
  struct OpenGame {
    GameSession session;
    GameHandle handle;
  };

  std::optional<Clock::time_point> advance(OpenGame& game);
  void ask_engine(const OpenGame& game, SearchQuery query);
  void save(const OpenGame& game);
  void note_change();

  GameStore& store_;
  PlayingEngines& engines_;
  Clock::time_point now_;
  std::unique_ptr<OpenGame> game_;
  std::int64_t revision_;
  std::optional<std::string> store_fault_;
  bool awaits_reply_ = false;
  bool engines_in_use_ = false;
};

}  // namespace sette::gui
