#pragma once

#include <utility>

#include "protocol/gui/browser/engine_job.hpp"
#include "protocol/gui/browser/host.hpp"

namespace sette::gui {

// A worker for each seat that Sette plays. The host runs them, and drops the reply to a request that was cancelled.
class WorkerPlayers final : public PlayingEngines {
 public:
  // `handshake` is Sette's answer to `uci`.
  WorkerPlayers(const Host& host, const Transcript& handshake);

  [[nodiscard]] const std::vector<EngineInfo>& list() const override { return engines_; }
  void start(MoveRequest request) override;
  std::optional<MoveReply> take_reply() override { return std::exchange(reply_, std::nullopt); }
  void cancel() override;
  void quit() override;
  [[nodiscard]] std::string log_of(const std::string& game, Seat seat) const override;

  // It has a `transcript` and its `milliseconds`, or a `fault` and whether the engine `had_started`.
  void receive(const Json& result);

 private:
  const Host& host_;
  std::vector<EngineInfo> engines_{{"Sette", {}}};
  std::optional<MoveReply> reply_;
};

}  // namespace sette::gui
