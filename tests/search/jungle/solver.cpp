#include "tests/search/jungle/solver.hpp"

#include <algorithm>
#include <cmath>

namespace sette::test {
namespace {

using jungle::Action;
using jungle::Position;
using jungle::Stage;

Position with_dice(Position position, Seat seat, bool rattled) {
  position.side = static_cast<std::uint8_t>(seat);
  position.stage = Stage::Use;
  if (rattled) --position.crocodiles[seat];
  return position;
}

Position at_end_of_turn(Position position) {
  position.at_home[position.side] += position.resting;
  position.resting = 0;
  position.roller ^= 1U;
  position.await_roll();
  return position;
}

template <class Row>
void raise_to(Row& best, const Row& row) {
  for (std::size_t i = 0; i < row.size(); ++i) best[i] = std::max(best[i], row[i]);
}

}  // namespace

JungleSolver::JungleSolver(const Position& start) {
  find_wait(start);
  while (!unexplored_.empty()) {
    const int board = unexplored_.back();
    unexplored_.pop_back();
    explore(board);
  }
  rollers_chances_.assign(waits_.size(), 0.5F);
  with_one_die_.resize(boards_.size());
  with_two_dice_.resize(boards_.size());
  while (sweep() > 1e-4) {
  }
}

double JungleSolver::chance(Seat seat, Position position) const {
  const auto for_seat = [&](double movers) { return position.side == seat ? movers : 1 - movers; };
  position.turns = 0;
  if (position.stage == Stage::Won) return for_seat(1);
  if (position.stage == Stage::Roll) return for_seat(rollers_chances_[wait_places_.at(position.key())]);
  double best = 0;
  position.for_each_action([&](Action action) {
    Position next = position;
    next.play(action);
    best = std::max(best, chance(position.side, next));
  });
  return for_seat(best);
}

int JungleSolver::find_wait(const Position& position) {
  const auto [place, fresh] = wait_places_.try_emplace(position.key(), waits_.size());
  if (!fresh) return place->second;
  const Seat roller = position.roller;
  Wait& wait = waits_.emplace_back(Wait{find_board(with_dice(position, roller, false), 0)});
  if (position.crocodiles[1 - roller] > 0) {
    wait.stolen = find_board(with_dice(position, 1 - roller, true), 0);
    if (position.crocodiles[roller] > 0) wait.kept = find_board(with_dice(position, roller, true), 0);
  }
  return place->second;
}

int JungleSolver::find_board(Position position, int dice_used) {
  position.roll = {};
  const auto [place, fresh] = board_places_.try_emplace(position.key(), boards_.size());
  if (fresh) boards_.push_back({position});
  Board& board = boards_[place->second];
  if (position.stage == Stage::Won) return place->second;
  if (dice_used < board.fewest_dice) unexplored_.push_back(place->second);
  board.fewest_dice = std::min(board.fewest_dice, dice_used);
  return place->second;
}

void JungleSolver::explore(int board) {
  const int dice_used = boards_[board].fewest_dice;
  for (std::uint8_t die = 1; die <= kFaces && dice_used < 3; ++die) {
    Position before = boards_[board].position;
    before.roll = {2, {0, die, die}};
    std::vector<int> next;
    before.for_each_action([&](Action action) {
      Position after = before;
      after.play(action);
      next.push_back(find_board(after, dice_used + 1));
      const int wait = after.stage == Stage::Won ? kNone : find_wait(at_end_of_turn(after));
      boards_[next.back()].wait = wait;
    });
    boards_[board].next[die - 1] = next;
  }
}

float JungleSolver::chance_if_ended(const Board& board) const {
  if (board.wait == kNone) return 1;
  const float next_rollers = rollers_chances_[board.wait];
  return board.position.side == board.position.roller ? 1 - next_rollers : next_rollers;
}

void JungleSolver::update_boards() {
  for (std::size_t i = 0; i < boards_.size(); ++i) {
    with_one_die_[i].fill(boards_[i].position.stage == Stage::Won ? 1 : 0);
    for (int die = 0; die < kFaces; ++die) {
      float& best = with_one_die_[i][die];
      for (const int next : boards_[i].next[die]) best = std::max(best, chance_if_ended(boards_[next]));
    }
  }
  for (std::size_t i = 0; i < boards_.size(); ++i) {
    ByPair& best = with_two_dice_[i];  // the first index is the die that is used first
    best.fill(ByDie{});
    if (boards_[i].position.stage == Stage::Won) best.fill(with_one_die_[i]);
    for (int die = 0; die < kFaces; ++die) {
      for (const int next : boards_[i].next[die]) raise_to(best[die], with_one_die_[next]);
    }
  }
}

float JungleSolver::sweep() {
  update_boards();
  float change = 0;
  for (std::size_t i = 0; i < waits_.size(); ++i) {
    ByRoll chances = chances_by_roll(waits_[i].plain);
    if (waits_[i].stolen != kNone) {
      const ByRoll thiefs = chances_by_roll(waits_[i].stolen);
      for (unsigned roll = 0; roll < jungle::kRolls; ++roll) chances[roll] = std::min(chances[roll], 1 - thiefs[roll]);
    }
    if (waits_[i].kept != kNone) raise_to(chances, chances_by_roll(waits_[i].kept));
    float mean = 0;
    for (unsigned roll = 0; roll < jungle::kRolls; ++roll) {
      mean += chances[roll] * static_cast<float>(jungle::odds_of_roll(roll).ways) / 648;
    }
    change = std::max(change, std::abs(mean - rollers_chances_[i]));
    rollers_chances_[i] = mean;
  }
  return change;
}

JungleSolver::ByRoll JungleSolver::chances_by_roll(int board) const {
  std::array<ByPair, kFaces> three{};
  for (int first = 0; first < kFaces; ++first) {
    for (const int next : boards_[board].next[first]) {
      for (int second = 0; second < kFaces; ++second) raise_to(three[first][second], with_two_dice_[next][second]);
    }
  }
  const ByDie& one = with_one_die_[board];
  const ByPair& two = with_two_dice_[board];
  constexpr std::size_t kDiceCombinations = jungle::DiceCombinations::kCount;
  ByRoll chances;
  for (std::size_t fall = 0; fall < kDiceCombinations; ++fall) {
    const int a = jungle::kDiceCombinations.dice[fall][0] - 1;
    const int b = jungle::kDiceCombinations.dice[fall][1] - 1;
    const int c = jungle::kDiceCombinations.dice[fall][2] - 1;
    chances[fall] = std::max({one[a], one[b], one[c]});
    chances[kDiceCombinations + fall] = std::max({two[a][b], two[b][a], two[a][c], two[c][a], two[b][c], two[c][b]});
    chances[(2 * kDiceCombinations) + fall] =
        std::max({three[a][b][c], three[a][c][b], three[b][a][c], three[b][c][a], three[c][a][b], three[c][b][a]});
  }
  return chances;
}

}  // namespace sette::test
