#include "search/plimil/samples.hpp"

#include <algorithm>
#include <optional>

#include "engine/plimil/io/notation.hpp"
#include "engine/util/cpu_dispatch.hpp"
#include "engine/util/error.hpp"
#include "engine/util/text.hpp"
#include "search/plimil/belief/secret_odds.hpp"
#include "search/plimil/features/feature_sets.hpp"
#include "search/plimil/features/mirror.hpp"

namespace sette::plimil {
namespace {

using search::PlayedTurn;
using search::Sample;

// Answers with what really happened, and keeps one of the hidden facts as the sample's target, each as likely as
// another.
struct BeliefTarget {
  const Position& before;
  const PublicHistory& history;
  Step<Move> step;
  Random& random;
  Sample& sample;
  unsigned facts = 0;

  template <std::size_t N>
  unsigned draw(const Weights<N>& weights, const HiddenFact& fact) {
    const unsigned answer = answer_in(step, fact);
    if (random.below(++facts) == 0) {
      const BeliefFeatureEncoder encoder(before, history.origins(), history.built_at_random(fact.block.builder()),
                                         step.move, fact);
      sample.guess_ways = {};
      std::ranges::copy(weights, sample.guess_ways.begin());
      for (std::size_t option = 0; option < N; ++option) sample.guess[option] = encoder.describe(option);
      sample.guess_answer = static_cast<std::uint16_t>(answer);
    }
    return answer;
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

// A position with all that its features are read from.
struct Scene {
  Position position;
  Contents contents;
  PublicHistory::BySlot unseen;
};

void describe(const Scene& scene, const PublicHistory& history, std::span<const Move> moves, Sample& sample) {
  with_cpu(CpuChoice::Auto, [&]<class Cpu>(Cpu) {
    Cpu::enter([&] {
      const OrientedBoard board = OrientedBoard::of<Cpu>(scene.position, scene.contents, scene.unseen);
      std::ranges::copy(inputs_of<Cpu>(scene.position, history, board, true), sample.planes.begin());
      describe_moves<Cpu, AllMoveFeatureEncoder>(board, moves,
                                                 [&](std::size_t i, const auto& rows) { sample.moves[i] = rows; });
    });
  });
  sample.move_count = static_cast<std::uint16_t>(moves.size());
}

Sample sample_of(const Position& position, const PublicHistory& history, const Imputation& imputation,
                 const PlayedTurn& turn, bool in_mirror) {
  Sample sample;
  std::vector<Move> moves = moves_by_visits(position, turn);
  for (std::size_t i = 0; i < std::min(moves.size(), turn.choices.size()); ++i) {
    sample.visits[i] = static_cast<std::uint16_t>(std::min<std::uint32_t>(turn.choices[i].visits, UINT16_MAX));
  }
  const Rules rules = mirrored(position.rules());
  Scene scene{position, imputation.applied_to<Plain>(position, history), history.unseen()};
  if (in_mirror) {
    scene = {mirrored(position, rules), mirrored(scene.contents), mirrored(scene.unseen)};
    for (Move& move : moves) move = mirrored(move);
  }
  describe(scene, history, moves, sample);
  return sample;
}

// A search imputes at its root, and evaluates positions some plies further on. So a sample's imputation is as old.
class LaggingImputation {
 public:
  // Without a network it imputes nothing.
  LaggingImputation(const Belief& belief, Colour builder, bool random, const search::Network* network)
      : steps_(belief.steps()), builder_(builder), random_(random), network_(network) {
    if (network != nullptr && network->has_belief()) evidence_.emplace(belief.origin());
  }

  // The plies must not fall from one call to the next.
  const Imputation& at(std::size_t ply, Random& random) {
    constexpr unsigned kLongestLag = 12;
    if (!evidence_ || ply < expiry_) return imputation_;
    for (; followed_ < ply; ++followed_) evidence_->follow(steps_[followed_]);
    imputation_ = {};
    SecretOdds(*evidence_, builder_, *network_, 0, CpuChoice::Auto).impute(random_, imputation_);
    expiry_ = ply + 1 + random.below(kLongestLag);
    return imputation_;
  }

 private:
  std::span<const Step<Move>> steps_;
  Colour builder_;
  bool random_;
  const search::Network* network_;
  std::optional<Evidence> evidence_;
  std::size_t followed_ = 0;
  std::size_t expiry_ = 0;
  Imputation imputation_;
};

// From the variant's own start, with set-ups of one kind and no random moves.
bool starts_as_in_a_match(const search::PlayedGame& game) {
  const bool random_opening = game.turns.size() > Position::kSeats && !game.turns[Position::kSeats].searched();
  return game.fen.empty() && game.was_dealt(0) == game.was_dealt(1) && !random_opening;
}

// A search is too hopeful by an amount that depends on whose view it is and the stage of the game. Odd starts have
// groups of their own, or their errors would cancel those of the usual games, and both would stay.
std::uint32_t bias_group(const Position& position, const PublicHistory& history, Seat seat, bool odd_start) {
  constexpr std::array kStages{4, 10, 20, 40, 80};
  const std::array flags{odd_start, seat == 0, position.mover() == seat, history.built_at_random(colour_of(1 - seat))};
  static_assert((kStages.size() + 1) << std::tuple_size_v<decltype(flags)> == Sample::kBiasGroupsPerVariant);
  auto group = static_cast<std::uint32_t>(std::ranges::upper_bound(kStages, position.ply()) - kStages.begin());
  for (const bool flag : flags) group = (2 * group) + static_cast<std::uint32_t>(flag);
  return group;
}

// Neighbouring positions make nearly the same sample, and the more so in a game that drags on.
bool is_sampled(int ply, Random& random) {
  constexpr int kLongGame = 100;
  return ply == 0 || random.below(ply < kLongGame ? 3 : 9) == 0;
}

// The search evaluates the other seat's turns from its own seat's view too, so both kinds of turn give samples. Random
// opening moves give none, since the game's result says little of the positions before them.
void add_samples_of_view(const Belief& belief, const search::PlayedGame& game, Seat seat,
                         const search::Network* believer, Random& random, std::vector<Sample>& samples) {
  const std::vector<float> targets = search::value_targets(game, seat);
  const std::size_t setups = game.turns.size() - belief.steps().size();
  Position position = belief.start();
  PublicHistory history(belief.origin().position());
  const bool odd_start = !starts_as_in_a_match(game);
  const bool dealt = game.was_dealt(1 - seat);
  history.set_built_at_random(colour_of(1 - seat), dealt);
  LaggingImputation imputation(belief, colour_of(1 - seat), dealt, believer);
  for (std::size_t ply = 0; ply < belief.steps().size(); ++ply) {
    const Step<Move> step = belief.steps()[ply];
    const PlayedTurn& turn = game.turns[setups + ply];
    if (turn.searched() && is_sampled(position.ply(), random)) {
      history.set_repeated(std::ranges::count(belief.keys().first(ply), position.key()) > 0);
      const Imputation& imputed = imputation.at(ply, random);
      Sample& sample = samples.emplace_back(sample_of(position, history, imputed, turn, random.below(2) == 0));
      const float movers = position.mover() == seat ? targets[setups + ply] : 1 - targets[setups + ply];
      sample.value = {movers, 1 - movers};
      sample.set_result(game, position.mover(), Position::kSeats);
      sample.bias_group = bias_group(position, history, seat, odd_start);
      BeliefTarget target{position, history, step, random, sample};
      Position(position).play(step.move, target);
    }
    const Position after = position.after(step).value_or(position);
    history.follow(step.move, position, after);
    position = after;
  }
}

}  // namespace

void make_samples(const Variant& variant, const search::PlayedGame& game, const search::Network* believer,
                  Random& random, std::vector<Sample>& samples) {
  const std::unique_ptr<Game> record = game.start_in(variant);
  for (const PlayedTurn& turn : game.turns) record->play(turn.token);
  for (Seat seat = 0; seat < Position::kSeats; ++seat) {
    add_samples_of_view(dynamic_cast<const Belief&>(*record->view(seat)), game, seat, believer, random, samples);
  }
}

}  // namespace sette::plimil
