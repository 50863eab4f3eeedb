#pragma once

#include <algorithm>
#include <cstdint>

#include "engine/seat.hpp"
#include "protocol/client/engine_config.hpp"
#include "protocol/client/line_pipe.hpp"
#include "protocol/wire/commands.hpp"

namespace sette::match {

// One seat's limits through a game.
class SeatClock {
 public:
  explicit SeatClock(const EngineConfig& engine)
      : limits_(engine.limits), timeout_(engine.timeout), left_(limits_.clock.value_or(TimeControl{}).base) {}

  [[nodiscard]] bool timed() const { return limits_.clock || limits_.move_time; }

  // How long the next move may take.
  [[nodiscard]] Clock::duration allowed() const {
    if (limits_.clock) return left_ + limits_.margin;
    return limits_.move_time ? *limits_.move_time + limits_.margin : timeout_;
  }

  void show_time(wire::Go& go, Seat seat) const {
    if (!limits_.clock) return;
    go.times.at(seat) = std::chrono::floor<Milliseconds>(left_).count();
    go.increments.at(seat) = limits_.clock->increment.count();
  }

  void show_movers_limits(wire::Go& go) const {
    if (limits_.clock && limits_.clock->moves > 0)
      go.moves_to_go = limits_.clock->moves - (made_ % limits_.clock->moves);
    if (limits_.move_time) go.move_time = limits_.move_time->count();
    go.nodes = limits_.nodes;
    go.depth = limits_.depth;
  }

  void charge(Clock::duration time) {
    if (!limits_.clock) return;
    left_ = std::max(left_ - time, Clock::duration{0}) + limits_.clock->increment;
    ++made_;
    if (limits_.clock->moves > 0 && made_ % limits_.clock->moves == 0) left_ += limits_.clock->base;
  }

 private:
  SearchLimits limits_;
  Milliseconds timeout_;
  Clock::duration left_;
  std::int64_t made_ = 0;
};

}  // namespace sette::match
