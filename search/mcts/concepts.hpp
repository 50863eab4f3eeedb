// What the search needs of a game. These are concepts, so that the hot path is inlined.
#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

#include "engine/chance.hpp"
#include "engine/random.hpp"
#include "engine/seat.hpp"
#include "search/mcts/scores.hpp"
#include "search/mcts/selection.hpp"

namespace sette::search {

// A position as one seat knows it. Its legal moves may depend only on public facts, so that every visit to a node
// finds the same ones; whatever is unknown is drawn from the source given to play(). Turns need not alternate.
template <class State>
concept GameState = requires(State state, const State known, typename State::Move move, Random& source,
                             std::span<typename State::Move, State::kMaxMoves> list) {
  { State::kSeats } -> std::convertible_to<std::size_t>;
  { State::kRepetitions } -> std::convertible_to<int>;  // how often one key() must stand to end the game; 0 for never
  { known.mover() } -> std::same_as<Seat>;
  { known.over() } -> std::same_as<bool>;
  { known.leaders() } -> std::same_as<Leaders>;
  { known.key() } -> std::same_as<std::uint64_t>;
  { known.list_moves(list) } -> std::same_as<std::size_t>;  // at least 1
  { state.play(move, source) } -> std::same_as<Outcome>;
};

// A state whose evaluator wants to know whether its key() has stood before.
template <class State>
concept NotesRepetition = requires(State state) { state.set_repeated(true); };

// A state whose search shares a node among all the orders of moves that lead to it. Its key covers all that play and
// evaluation depend on, but for repetitions. Those must end the game, or the graph would have cycles.
template <class State>
concept HasTranspositions = State::kRepetitions > 0 && requires(const State state) {
  { state.transposition_key() } -> std::same_as<std::uint64_t>;
};

// A state that knows what another seat believes of the searching seat's secrets.
template <class State>
concept SelfDeterminizing = requires(const State state, typename State::Move move, Random& random) {
  // Whether the mover's move may show one of those secrets.
  { state.tests_secret(move) } -> std::same_as<bool>;
  // Plays it with the secrets drawn by the mover's belief. Nothing if that shows no other than the true ones.
  { state.self_determinized(move, random) } -> std::same_as<std::optional<Branch<State>>>;
};

// A state in which some of another seat's moves are available only with some of that seat's secrets.
template <class State>
concept HasConditionalMoves = requires(State state, const State known, typename State::Move move) {
  { State::is_conditional(move) } -> std::same_as<bool>;
  { known.availability(move) } -> std::same_as<float>;  // its chance, given what has been ruled out
  state.rule_out(move);
  // The move as the rules know it, and the conditional moves that may stand for that.
  { State::unconditional(move) } -> std::same_as<typename State::Move>;
  State::conditional_forms(move);
};

// One seat's view of a game: all that a search is handed.
template <class Belief>
concept GameBelief = GameState<typename Belief::State> && requires(const Belief belief) {
  { belief.state() } -> std::convertible_to<typename Belief::State>;
  { belief.keys() } -> std::convertible_to<std::span<const std::uint64_t>>;
  { belief.steps_since(belief) } -> std::same_as<std::optional<std::span<const Step<typename Belief::State::Move>>>>;
};

// Evaluates a leaf. Each thread has its own copy, and its own stream of random numbers.
template <class Evaluator, class State>
concept LeafEvaluator = std::copyable<Evaluator> &&
                        requires(Evaluator evaluator, const State state, Random& random, Tally<State::kSeats> tally) {
                          tally.add(evaluator.template evaluate<Plain>(state, random));  // Scores, or ScoresAndDraw
                          // The UctRule or PuctRule that suits its scores, for the searching seat's turns or for
                          // another's.
                          { evaluator.selection_rule(true).expand_visits } -> std::convertible_to<std::uint32_t>;
                        };

// An evaluator that also gives a policy, each move's prior chance of being the best, and so selects by a PuctRule.
template <class Evaluator, class State>
concept PolicyEvaluator = requires(Evaluator evaluator, const State state, std::span<const typename State::Move> moves,
                                   std::span<float> priors) { evaluator.template policy<Plain>(state, moves, priors); };

}  // namespace sette::search
