#pragma once

#include "protocol/gui/browser/host_storage.hpp"
#include "protocol/gui/browser/replaying_adviser.hpp"
#include "protocol/gui/browser/worker_players.hpp"
#include "protocol/gui/session/api.hpp"

namespace sette::gui {

// Puts the GUI together in a browser's worker, which has no thread, process or file.
class BrowserGui {
 public:
  BrowserGui(Host host, const Transcript& handshake, Clock::time_point now);
  BrowserGui(const BrowserGui&) = delete;
  BrowserGui& operator=(const BrowserGui&) = delete;
  ~BrowserGui() = default;

  // Takes any engine's `reply`, lets time pass, and answers any `request`. The result has the `revision`, when the next
  // call is `due`, and for a request its `answer`, its `error`, or a `job` that must be run first.
  Json update(const Json& message, Clock::time_point now);

 private:
  Json respond(const Json& request);
  Json answer(const std::string& name, const Json& arguments);

  Host host_;
  Catalogue catalogue_;
  HostStorage storage_{host_};
  GameStore store_{storage_};
  SavedSetups setups_{storage_};
  ReplayingAdviser adviser_;
  WorkerPlayers players_;
  SessionManager sessions_;
  Services services_{catalogue_, store_, setups_, sessions_, players_, adviser_, {}};
};

}  // namespace sette::gui
