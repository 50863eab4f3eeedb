#include <doctest/doctest.h>

#include <algorithm>
#include <map>

#include "engine/plimil/io/notation.hpp"
#include "engine/util/cpu_dispatch.hpp"
#include "tests/support/games.hpp"

namespace sette::test {
namespace {

using namespace plimil;

// The rules of movement once more, square by square and with no bitboard tricks.
class SlowBoard {
 public:
  explicit SlowBoard(const Position& position)
      : position_(position), facing_(static_cast<int>(position.facing()) + (4 * static_cast<int>(position.mover()))) {}

  [[nodiscard]] std::vector<std::string> moves() const {
    std::vector<std::string> moves;
    for (const Square from : position_.showing(position_.side())) {
      for (const int way : {-1, 0, 1}) add_own_moves(from, way, moves);
    }
    for (const Square from : position_.showing(Colour::Neutral)) {
      for (const int way : {-3, 3}) {
        const auto to = free(next(from, way));
        if (to && captures(*to, 0)) moves.push_back(write_move({from, *to, MoveKind::Capture}));
      }
    }
    if (moves.empty()) moves.emplace_back("pass");
    std::ranges::sort(moves);
    return moves;
  }

 private:
  using Place = std::optional<Square>;

  void add_own_moves(Square from, int way, std::vector<std::string>& moves) const {
    const Place to = free(next(from, way));
    if (!to) return;
    if (const Place beyond = free(next(*to, way))) moves.push_back(write_move({from, *beyond, MoveKind::Jump}));
    if (captures(*to, 2)) moves.push_back(write_move({from, *to, MoveKind::Capture}));
    if (!position_.showing(Colour::Neutral).any()) return;
    moves.push_back(write_move({from, *to, MoveKind::Clockwise}));
    moves.push_back(write_move({from, *to, MoveKind::Anticlockwise}));
  }

  [[nodiscard]] Place next(Square from, int way) const {
    constexpr std::array kFiles{0, 1, 1, 1, 0, -1, -1, -1};
    constexpr std::array kRanks{1, 1, 0, -1, -1, -1, 0, 1};
    const int file = file_of(from) + kFiles.at((facing_ + way + 8) % 8);
    const int rank = rank_of(from) + kRanks.at((facing_ + way + 8) % 8);
    if (file < 0 || file > 7 || rank < 0 || rank > 7) return std::nullopt;
    return square_at(file, rank);
  }
  [[nodiscard]] Place free(Place place) const {
    return place && position_.rules().pegs.has(*place) && !position_.occupied().has(*place) ? place : std::nullopt;
  }
  [[nodiscard]] bool foe(Place place) const {
    return place && position_.showing(opponent(position_.side())).has(*place);
  }
  [[nodiscard]] bool captures(Square at, int axis) const {
    return (foe(next(at, axis)) && free(next(at, axis + 4))) || (foe(next(at, axis + 4)) && free(next(at, axis)));
  }

  Position position_;
  int facing_;
};

std::vector<std::string> sorted_moves(const Position& position) {
  std::vector<std::string> moves;
  for (const Move move : position.legal_moves()) moves.push_back(write_move(move));
  std::ranges::sort(moves);
  return moves;
}

TEST_CASE("the bitboards find the same moves as a walk over the squares, in every facing") {
  Random random(1);
  for (const char* variant : {"plimil", "mini", "tiny", "full"}) {
    for (int game = 0; game < 60; ++game) {
      const Position played = belief_of(*random_game(variant, game, random), 0).sample(random);
      for (int facing = 0; facing < kDirections; ++facing) {
        Layout layout = played.layout();
        layout.facing = static_cast<Direction>(facing);
        const Position position(played.rules(), layout);
        REQUIRE(sorted_moves(position) == SlowBoard(position).moves());
        REQUIRE(position.moves().size() == position.legal_moves().size());
      }
    }
  }
}

TEST_CASE("a random move is any legal one with equal chance, and the same on every processor") {
  Random random(2);
  for (int game = 0; game < 20; ++game) {
    const Position position = belief_of(*random_game("plimil", 2 * game, random), 0).state();
    const std::vector<std::string> legal = sorted_moves(position);
    constexpr int kEach = 1000;
    std::map<std::string, int> counts;
    for (std::size_t i = 0; i < kEach * legal.size(); ++i) {
      Random twin = random;
      const Move move = position.moves().pick<Plain>(random);
      if (move != with_cpu(CpuChoice::Auto, [&]<class Cpu>(Cpu) { return position.moves().pick<Cpu>(twin); })) {
        FAIL("the two paths differ");
      }
      ++counts[write_move(move)];
    }
    CHECK(counts.size() == legal.size());
    for (const std::string& move : legal) CHECK(std::abs(counts[move] - kEach) < 160);  // five deviations
  }
}

}  // namespace
}  // namespace sette::test
