#pragma once

#include <memory>
#include <optional>
#include <string>

#include "protocol/client/engine_client.hpp"
#include "protocol/gui/session/stopwatch.hpp"
#include "protocol/gui/store/saved_game.hpp"

namespace sette::gui {

// The course of one game: whose turn it is, who may look, and the clocks. It has no thread and starts no process.
// What a person does throws InputError if it cannot be done, and then changes nothing.
class GameSession {
 public:
  // Throws InputError unless the sitting's game can be replayed.
  explicit GameSession(SavedGame saved);

  [[nodiscard]] const SavedGame& saved() const { return saved_; }
  [[nodiscard]] const GameSettings& settings() const { return saved_.settings; }
  [[nodiscard]] const Game& game() const { return *game_; }
  [[nodiscard]] bool over() const { return saved_.record.finished(); }
  [[nodiscard]] bool paused() const { return paused_; }
  // Why the engine that is to move does not.
  [[nodiscard]] const std::optional<std::string>& trouble() const { return trouble_; }

  [[nodiscard]] bool keeps_secrets() const;
  // The person who is at the screen, if that is known.
  [[nodiscard]] std::optional<Seat> viewer() const;
  // All that the page may know.
  [[nodiscard]] GameLine visible() const;
  [[nodiscard]] bool awaits_hand_over() const;
  [[nodiscard]] bool awaits_entry() const;
  [[nodiscard]] bool can_take_back() const { return last_choice().has_value(); }

  [[nodiscard]] std::optional<Clock::duration> time_left(Seat seat) const;
  [[nodiscard]] bool clock_runs() const { return watch_.running(); }

  // What people do.
  void enter(const std::string& token);
  // Beside a real board: replaces an earlier token, and keeps the later ones that are still possible.
  void correct(std::size_t place, const std::string& token);
  void take_back();
  void resign();
  void take_screen();
  void pause(bool paused);
  void replace_engine(Seat seat, Player player);

  // When there is next something to do that needs no person: a roll, an engine's move, or the end of a person's time.
  [[nodiscard]] std::optional<Clock::time_point> next_duty() const;
  // Does it, unless it is an engine's move, for which this starts the clock and returns the limits.
  std::optional<wire::Go> attend();
  void take_answer(const match::Answer& answer);
  void forfeit(const std::string& fault, const std::string& detail);
  void report_trouble(const std::string& cause);

 private:
  [[nodiscard]] bool refereed() const { return settings().mode == Mode::Play; }
  [[nodiscard]] bool is_person(Seat seat) const { return !settings().players.at(seat).engine; }
  [[nodiscard]] std::vector<Seat> people() const;
  [[nodiscard]] std::optional<std::size_t> last_choice() const;

  void play(match::Turn turn);
  void forfeit(const match::Forfeit& forfeit);
  void go_back_to(std::size_t tokens);
  void begin_turn();
  void set_watch();

  SavedGame saved_;
  std::unique_ptr<Game> game_;
  std::optional<Seat> at_screen_;  // among several people
  bool paused_ = false;
  std::optional<std::string> trouble_;
  Stopwatch watch_;
  Clock::time_point turn_began_;
};

bool has_next_game(const GameSession& session);
// The next game of a series, with the colours swapped. Throws InputError if there can be none.
SavedGame next_in_series(const GameSession& session);

}  // namespace sette::gui
