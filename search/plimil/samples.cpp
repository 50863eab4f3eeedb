#include "search/plimil/samples.hpp"

#include <algorithm>

#include "engine/plimil/io/notation.hpp"
#include "engine/util/cpu_dispatch.hpp"
#include "engine/util/error.hpp"
#include "engine/util/text.hpp"
#include "search/plimil/features/mirror.hpp"
#include "search/plimil/network_evaluator.hpp"

namespace sette::plimil {
namespace {

using search::PlayedTurn;
using search::Sample;

// Answers with what really happened, and keeps one of the hidden facts as the sample's target, each as likely as
// another.
struct BeliefTarget {
  const Position& before;
  const Position& after;
  const Origins& origins;
  Move move;
  Random& random;
  Sample& sample;
  unsigned facts = 0;

  template <std::size_t N>
  unsigned draw(const Weights<N>& weights, const HiddenFact& fact) {
    const std::size_t answer = fact.slot ? index(after.colour(fact.to)) : index(after.peg(fact.from));
    if (random.below(++facts) == 0) {
      const BeliefFeatureEncoder encoder(before, origins, move, fact);
      sample.guess_ways = {};
      std::ranges::copy(weights, sample.guess_ways.begin());
      for (std::size_t option = 0; option < N; ++option) sample.guess[option] = encoder.describe(option);
      sample.guess_answer = static_cast<std::uint16_t>(answer);
    }
    return static_cast<unsigned>(answer);
  }
};

// The visited moves come first, so that they are the ones kept where a sample has no room for all.
std::vector<Move> moves_by_visits(const Position& position, const PlayedTurn& turn) {
  std::vector<Move> moves = position.legal_moves();
  for (auto next = moves.begin(); const auto& choice : turn.choices) {
    const auto found = std::find(next, moves.end(), read_move(choice.move).move);
    if (found == moves.end()) throw InputError("it counts visits to " + quote(choice.move) + ", which is not legal");
    std::iter_swap(next++, found);
  }
  moves.resize(std::min(moves.size(), Sample::kMaxMoves));
  return moves;
}

void describe(const Position& position, std::span<const Move> moves, Sample& sample) {
  with_cpu(CpuChoice::Auto, [&]<class Cpu>(Cpu) {
    Cpu::enter([&] {
      const OrientedBoard board = OrientedBoard::of<Cpu>(position);
      std::ranges::copy(inputs_of(position, board), sample.planes.begin());
      const MoveFeatureEncoder encoder(board);
      for (std::size_t i = 0; i < moves.size(); ++i) sample.moves[i] = encoder.describe(moves[i]);
    });
  });
  sample.move_count = static_cast<std::uint16_t>(moves.size());
}

Sample sample_of(const Position& position, const PlayedTurn& turn, bool in_mirror) {
  Sample sample;
  std::vector<Move> moves = moves_by_visits(position, turn);
  for (std::size_t i = 0; i < std::min(moves.size(), turn.choices.size()); ++i) {
    sample.visits[i] = static_cast<std::uint16_t>(std::min<std::uint32_t>(turn.choices[i].visits, UINT16_MAX));
  }
  const Rules rules = mirrored(position.rules());
  for (Move& move : moves) move = in_mirror ? mirrored(move) : move;
  describe(in_mirror ? mirrored(position, rules) : position, moves, sample);
  return sample;
}

// The search evaluates the other seat's turns from its own seat's view too, so both kinds of turn give samples.
void add_samples_of_view(const Belief& start, const Belief& end, const search::PlayedGame& game, Seat seat,
                         Random& random, std::vector<Sample>& samples) {
  constexpr unsigned kOneIn = 3;  // neighbouring positions make nearly the same sample
  const std::vector<float> targets = search::value_targets(game, seat);
  Position position = start.state();
  Origins origins(start.origin().position());
  for (std::size_t turn = game.turns.size() - end.steps().size(); const Step<Move> step : end.steps()) {
    const Position after = position.after(step).value_or(position);
    if (position.ply() == 0 || random.below(kOneIn) == 0) {
      Sample& sample = samples.emplace_back(sample_of(position, game.turns[turn], random.below(2) == 0));
      const float movers = position.mover() == seat ? targets[turn] : 1 - targets[turn];
      sample.value = {movers, 1 - movers};
      BeliefTarget target{position, after, origins, step.move, random, sample};
      Position(position).play(step.move, target);
    }
    origins.follow(step.move, position.occupied(), after.occupied());
    position = after;
    ++turn;
  }
}

}  // namespace

void make_samples(const Variant& variant, const search::PlayedGame& game, Random& random,
                  std::vector<Sample>& samples) {
  const std::unique_ptr<Game> record = game.start_in(variant);
  const Seat seat = random.below(Position::kSeats);
  auto turn = game.turns.begin();
  for (; turn != game.turns.end() && record->phase() == Phase::SetUp; ++turn) record->play(turn->token);
  const std::unique_ptr<View> start = record->view(seat);
  for (; turn != game.turns.end(); ++turn) record->play(turn->token);
  add_samples_of_view(dynamic_cast<const Belief&>(*start), dynamic_cast<const Belief&>(*record->view(seat)), game, seat,
                      random, samples);
}

}  // namespace sette::plimil
