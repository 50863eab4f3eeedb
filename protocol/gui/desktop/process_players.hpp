#pragma once

#include <array>
#include <atomic>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>

#include "protocol/gui/desktop/disk_storage.hpp"
#include "protocol/gui/desktop/engine_registry.hpp"
#include "protocol/gui/desktop/lazy_engine.hpp"

namespace sette::gui {

// A process for each seat that an engine plays, and one thread that waits for their moves.
class ProcessPlayers final : public PlayingEngines {
 public:
  // That thread calls `on_reply` whenever there is one to take.
  ProcessPlayers(const EngineRegistry& registry, const DiskStorage& storage, std::function<void()> on_reply);
  ProcessPlayers(const ProcessPlayers&) = delete;
  ProcessPlayers& operator=(const ProcessPlayers&) = delete;
  ~ProcessPlayers() override;

  [[nodiscard]] const std::vector<EngineInfo>& list() const override { return registry_.list(); }
  void start(MoveRequest request) override;
  std::optional<MoveReply> take_reply() override;
  void cancel() override;
  void quit() override;
  [[nodiscard]] std::string log_of(const std::string& game, Seat seat) const override;

 private:
  [[nodiscard]] std::filesystem::path log_file(const std::string& game, Seat seat) const;
  void run();
  void serve(const MoveRequest& request);
  MoveReply ask(const MoveRequest& request);

  const EngineRegistry& registry_;
  const DiskStorage& storage_;
  std::function<void()> on_reply_;
  std::array<LazyEngine, kMaxSeats> engines_;  // only the thread touches them

  std::mutex mutex_;  // for all below
  std::condition_variable has_work_;
  std::optional<MoveRequest> request_;
  std::optional<MoveReply> reply_;
  std::atomic<bool> cancelled_ = false;  // of the request that the thread has taken
  bool should_quit_ = false;
  bool closed_ = false;
  std::jthread thread_;
};

}  // namespace sette::gui
