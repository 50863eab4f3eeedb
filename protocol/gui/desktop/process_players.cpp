#include "protocol/gui/desktop/process_players.hpp"

#include <algorithm>
#include <utility>

#include "engine/util/error.hpp"
#include "protocol/client/engine_fault.hpp"
#include "protocol/gui/store/game_store.hpp"
#include "protocol/os/files.hpp"

namespace sette::gui {
namespace {

using namespace std::chrono_literals;
using client::EngineFault;

}  // namespace

ProcessPlayers::ProcessPlayers(const EngineRegistry& registry, const DiskStorage& storage,
                               std::function<void()> on_reply)
    : registry_(registry), storage_(storage), on_reply_(std::move(on_reply)), thread_([this] { run(); }) {}

ProcessPlayers::~ProcessPlayers() {
  const std::scoped_lock lock(mutex_);
  closed_ = cancelled_ = true;
  has_work_.notify_one();
}

void ProcessPlayers::start(MoveRequest request) {
  const std::scoped_lock lock(mutex_);
  request_ = std::move(request);
  has_work_.notify_one();
}

std::optional<MoveReply> ProcessPlayers::take_reply() {
  const std::scoped_lock lock(mutex_);
  return std::exchange(reply_, std::nullopt);
}

void ProcessPlayers::cancel() {
  const std::scoped_lock lock(mutex_);
  request_.reset();
  reply_.reset();
  cancelled_ = true;
}

void ProcessPlayers::quit() {
  const std::scoped_lock lock(mutex_);
  should_quit_ = true;
  has_work_.notify_one();
}

std::filesystem::path ProcessPlayers::log_file(const std::string& game, Seat seat) const {
  return storage_.path_of(game_folder(game) + "/player" + std::to_string(seat + 1) + ".log");
}

std::string ProcessPlayers::log_of(const std::string& game, Seat seat) const {
  constexpr std::uint64_t kMaxBytes = 1 << 20;
  const std::filesystem::path path = log_file(game, seat);
  if (!std::filesystem::exists(path)) return "";
  return in_context("cannot read '" + path.string() + "'", [&] {
    const os::InputFile file(path);
    const std::uint64_t bytes = std::min(file.size(), kMaxBytes);
    return file.read(file.size() - bytes, bytes);
  });
}

void ProcessPlayers::run() {
  while (true) {
    std::unique_lock lock(mutex_);
    has_work_.wait(lock, [&] { return closed_ || should_quit_ || request_; });
    if (closed_) return;
    if (std::exchange(should_quit_, false)) {
      lock.unlock();
      for (LazyEngine& engine : engines_) engine.quit();
    } else if (const std::optional<MoveRequest> request = std::exchange(request_, std::nullopt)) {
      cancelled_ = false;
      lock.unlock();
      serve(*request);
    }
  }
}

void ProcessPlayers::serve(const MoveRequest& request) {
  MoveReply reply;
  try {
    reply = ask(request);
  } catch (const EngineFault& fault) {
    if (fault.kind() != EngineFault::Kind::Time)
      reply = MoveReply::failure(fault.kind() == EngineFault::Kind::Crash ? "has died" : "does not answer", fault);
  } catch (const std::exception& error) {
    reply = MoveReply::failure("could not be started", error);
  }
  {
    const std::scoped_lock lock(mutex_);
    if (cancelled_) return;
    reply_ = std::move(reply);
  }
  on_reply_();
}

MoveReply ProcessPlayers::ask(const MoveRequest& request) {
  const wire::Go& go = request.query.go;
  const Milliseconds timeout =
      go.move_time ? Milliseconds{*go.move_time} + 10s : Milliseconds{go.times.at(request.seat).value_or(0)} + 100ms;
  const auto think = [&](client::EngineClient& engine) -> MoveReply {
    const std::optional<client::Answer> answer = engine.think(request.query.position, go, timeout);
    if (answer) return {answer->move, answer->info, answer->time, "", ""};
    throw EngineFault(go.move_time ? EngineFault::Kind::Hang : EngineFault::Kind::Time, "it sent no bestmove");
  };
  const client::EngineConfig config = registry_.config_for(request.player, request.query);
  return engines_.at(request.seat).use(config, log_file(request.game, request.seat).string(), cancelled_, think);
}

}  // namespace sette::gui
