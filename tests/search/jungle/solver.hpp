// Solves a small two-player Jungle without touch-move exactly, by value iteration, ignoring the turn limit.
#pragma once

#include <array>
#include <cstdint>
#include <unordered_map>
#include <vector>

#include "engine/jungle/position.hpp"

namespace sette::test {

class JungleSolver {
 public:
  explicit JungleSolver(const jungle::Position& start);

  [[nodiscard]] std::size_t positions_before_a_roll() const { return waits_.size(); }
  // The seat's chance of winning from any position that the start can lead to.
  [[nodiscard]] double chance(Seat seat, jungle::Position position) const;

 private:
  static constexpr int kNone = -1;
  static constexpr int kFaces = jungle::kFaces;
  using ByDie = std::array<float, kFaces>;
  using ByPair = std::array<ByDie, kFaces>;
  using ByRoll = std::array<float, jungle::kRolls>;

  // A position before a roll, and the boards on which its dice can come to be used.
  struct Wait {
    int plain = kNone;
    int kept = kNone;    // the roller rattles
    int stolen = kNone;  // the other player does
  };

  // A position in mid-turn, whatever the dice. Its chances are those of the player who has them.
  struct Board {
    jungle::Position position;
    int fewest_dice = 4;  // by which a turn reaches it
    int wait = kNone;     // if the turn ends here
    std::array<std::vector<int>, kFaces> next{};
  };

  int find_wait(const jungle::Position& position);
  int find_board(jungle::Position position, int dice_used);
  void explore(int board);

  // Returns the largest change.
  float sweep();
  void update_boards();
  [[nodiscard]] float chance_if_ended(const Board& board) const;
  [[nodiscard]] ByRoll chances_by_roll(int board) const;

  std::unordered_map<std::uint64_t, int> wait_places_;
  std::unordered_map<std::uint64_t, int> board_places_;
  std::vector<Wait> waits_;
  std::vector<Board> boards_;
  std::vector<int> unexplored_;

  std::vector<float> rollers_chances_;  // by wait
  std::vector<ByDie> with_one_die_;     // by board
  std::vector<ByPair> with_two_dice_;
};

}  // namespace sette::test
