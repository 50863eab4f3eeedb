// The search as a graph, in small games whose exact results are known.
#include <doctest/doctest.h>

#include <algorithm>
#include <vector>

#include "search/mcts/mcts.hpp"
#include "tests/search/open_belief.hpp"

namespace sette::test {
namespace {

using namespace search;

// Two seats take turns to move one token along a graph's arrows. The game ends where no arrow leaves, or when a
// position stands for the third time.
struct Vertex {
  std::vector<unsigned> next;
  std::array<Seat, 2> winner;  // if the game ends here, by the seat to move
};

struct TokenGame {
  using Move = std::uint8_t;
  static constexpr std::size_t kSeats = 2;
  static constexpr std::size_t kMaxMoves = 3;
  static constexpr int kRepetitions = 3;

  const std::vector<Vertex>* graph;
  unsigned at;
  Seat turn = 0;

  [[nodiscard]] const Vertex& vertex() const { return graph->at(at); }
  [[nodiscard]] Seat mover() const { return turn; }
  [[nodiscard]] bool over() const { return vertex().next.empty(); }
  [[nodiscard]] Leaders leaders() const {
    Leaders leaders;
    leaders.add(vertex().winner.at(turn));
    return leaders;
  }
  [[nodiscard]] std::uint64_t key() const { return mix64(1 + (2 * at) + turn); }
  [[nodiscard]] std::uint64_t transposition_key() const { return mix64(key()); }
  [[nodiscard]] std::size_t list_moves(std::span<Move, kMaxMoves> list) const {
    std::ranges::copy(std::array<Move, kMaxMoves>{0, 1, 2}, list.begin());
    return vertex().next.size();
  }
  template <class Source>
  Outcome play(Move move, Source& /*source*/) {
    at = vertex().next.at(move);
    turn = 1 - turn;
    return {};
  }
};

struct TokenBelief : OpenBelief<TokenGame> {
  std::array<std::uint64_t, 1> start{now.key()};

  [[nodiscard]] std::span<const std::uint64_t> keys() const { return start; }
  [[nodiscard]] static auto steps_since(const TokenBelief& older) { return OpenBelief::steps_since(older); }
};

struct EvenEvaluator {
  [[nodiscard]] static UctRule selection_rule(bool /*own_turn*/) { return {1, 0.001F}; }

  template <class Cpu>
  static Scores<2> evaluate(const TokenGame& /*game*/, Random& /*random*/) {
    return {kWinScore / 2, kWinScore / 2};
  }
};

auto search_token_game(const TokenGame& game, std::int64_t nodes, int threads) {
  NodePool pool(1);
  Limits limits;
  limits.nodes = nodes;
  Settings settings;
  settings.threads = threads;
  settings.eval.tunables.lookahead = 1;
  const std::atomic<bool> never = false;
  EvenEvaluator evaluator;
  return Mcts<TokenBelief, EvenEvaluator>(pool)
      .search({{game}}, {}, evaluator, {limits, settings, 1, never}, [](const auto&) {})
      .lines.at(0);
}

// Each move takes one to three from a heap, and whoever takes the last wins. So a multiple of four is lost.
void check_subtraction_game(int threads) {
  constexpr unsigned kHeap = 30;  // over 50 million orders of moves, and 59 positions
  std::vector<Vertex> graph;
  for (unsigned heap = 0; heap <= kHeap; ++heap) {
    graph.push_back({{}, {1, 0}});
    for (unsigned taken = 1; taken <= std::min(heap, 3U); ++taken) graph.back().next.push_back(heap - taken);
  }
  const auto line = search_token_game({&graph, kHeap}, 3000, threads);
  CHECK(line.mate >= 8);
  CHECK(graph[kHeap].next.at(line.moves.at(0).move) == 28);
}

TEST_CASE("with transpositions, the search solves a game that has few positions and millions of lines") {
  check_subtraction_game(1);
}

TEST_CASE("with transpositions, several threads solve a game that has few positions and millions of lines" *
          doctest::test_suite("threads")) {
  check_subtraction_game(3);
}

// By plain minimax, with the whole history.
bool surely_wins(Seat seat, const TokenGame& game, std::vector<std::uint64_t>& keys, int plies) {
  if (game.over() || std::ranges::count(keys, game.key()) == 2) return game.leaders().winner() == seat;
  if (plies == 0) return false;
  keys.push_back(game.key());
  const auto wins = [&](unsigned to) { return surely_wins(seat, {game.graph, to, 1 - game.turn}, keys, plies - 1); };
  const std::vector<unsigned>& next = game.vertex().next;
  const bool won = game.turn == seat ? std::ranges::any_of(next, wins) : std::ranges::all_of(next, wins);
  keys.pop_back();
  return won;
}

std::vector<Vertex> random_graph(Random& random) {
  constexpr unsigned kVertices = 7;
  std::vector<Vertex> graph(kVertices);
  for (unsigned i = 0; i < kVertices; ++i) {
    graph[i].winner = {random.below(2), random.below(2)};
    for (unsigned arrows = i < 2 ? 0 : 1 + random.below(3); arrows > 0; --arrows)
      graph[i].next.push_back(random.below(kVertices));
  }
  return graph;
}

TEST_CASE("a proof in a shared node holds on every path to it, in games full of repetitions") {
  Random random(31);
  int long_mates = 0;
  for (int number = 0; number < 3000; ++number) {
    const std::vector<Vertex> graph = random_graph(random);
    const TokenGame game{&graph, 2};
    const int mate = search_token_game(game, 300, 1).mate;
    if (mate == 0) continue;
    long_mates += static_cast<int>(std::abs(mate) > 1);
    std::vector<std::uint64_t> keys;
    CAPTURE(number);
    CHECK(surely_wins(mate > 0 ? 0 : 1, game, keys, mate > 0 ? (2 * mate) - 1 : -2 * mate));
  }
  CHECK(long_mates > 200);
}

TEST_CASE("the transposition table forgets the nodes of the half that a swap wipes, and only those") {
  NodePool pool(1);
  TranspositionTable table(pool);
  const auto store_new_node = [&](std::uint64_t key) {
    NodePool::Chunk chunk;
    const NodePool::Ref node = pool.allocate(chunk, NodePool::kLineBytes);
    table.store(key, node);
    return node;
  };
  const auto swap_halves = [&] {
    pool.swap_halves();
    table.forget_current_half(pool);
  };
  const NodePool::Ref first = store_new_node(mix64(1));
  swap_halves();
  const NodePool::Ref second = store_new_node(mix64(2));
  CHECK(table.find(mix64(1)) == first);
  swap_halves();
  CHECK(table.find(mix64(1)) == NodePool::kNone);
  CHECK(table.find(mix64(2)) == second);
}

}  // namespace
}  // namespace sette::test
