#pragma once

#include <atomic>
#include <cstdint>
#include <exception>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "protocol/match/ledger.hpp"
#include "protocol/match/plan.hpp"
#include "protocol/match/record_file.hpp"
#include "protocol/match/referee.hpp"
#include "protocol/match/stable.hpp"

namespace sette::match {

// Is called by one thread at a time.
class Observer {
 public:
  virtual ~Observer() = default;
  // Once before the first game, with what an earlier run left, and then after each game.
  virtual void progress(const Summary& summary, std::uint64_t games_planned) = 0;
  virtual void warn(const std::string& text) = 0;
};

// Plays a plan's games, several at a time, and stores each as it ends.
class Match {
 public:
  // Reads what the record file already holds. Throws InputError if that is another match.
  // Setting `cancel` ends the run: the games in hand are dropped, and a later run plays them.
  Match(Plan plan, Observer& observer, std::atomic<bool>& cancel);

  // Every engine has been ended when this returns or throws.
  void run();

  [[nodiscard]] const Summary& summary() const { return ledger_.summary(); }

 private:
  struct Assignment {
    std::vector<Fixture> fixtures;  // what is left of one leg
    std::optional<std::string> series_start;
  };

  void resume_from(const GameRecord& record);
  void work(int thread);
  void play_games(Stable& stable);
  std::optional<Assignment> next_assignment();
  GameRecord play(const Fixture& fixture, const std::optional<std::string>& series_start, Stable& stable) const;
  void store(const GameRecord& record);

  Plan plan_;
  Observer& observer_;
  std::atomic<bool>& cancel_;
  Schedule schedule_;
  std::uint64_t deal_seed_;
  std::string identity_;
  std::vector<std::string> program_hashes_;
  std::optional<wire::TrafficLog> log_;

  std::mutex mutex_;  // for all below, and the observer
  Ledger ledger_;
  std::optional<RecordFile> file_;
  std::uint64_t next_leg_ = 0;
  bool warned_of_repeat_ = false;
  std::exception_ptr failure_;
};

}  // namespace sette::match
