#pragma once

#include <array>
#include <new>
#include <span>

#include "search/mcts/concepts.hpp"
#include "search/mcts/node.hpp"
#include "search/mcts/node_pool.hpp"

namespace sette::search {

// The nodes in a pool, and how they are linked. Only nodes in the current half change. Those in the old half are
// copied across when a simulation next reaches them, and are lost if none does before the next swap.
template <GameState State>
class Tree {
 public:
  using Move = typename State::Move;
  using Node = search::Node<Move>;
  static_assert(State::kMostMoves <= kEdgeIndexMask + 1);

  explicit Tree(Pool& pool) : pool_(&pool) {}

  [[nodiscard]] const Pool& pool() const { return *pool_; }
  [[nodiscard]] Node& root() const { return *root_; }

  // No other thread may be using the tree during the next three.

  // Forgets everything, and starts from a root with these moves.
  void plant(std::span<const Move> moves) {
    pool_->clear();
    Pool::Chunk chunk;
    root_ = new (pool_->at(pool_->allocate(chunk, Node::bytes_for(moves.size())))) Node(Outcome{}, Pool::kNone, moves);
  }

  // Makes the node at the end of these steps the root, if the tree has it.
  bool advance(std::span<const Step<Move>> steps) {
    Node* node = root_;
    for (const Step<Move> step : steps) {
      node = child(*node, step);
      if (node == nullptr) return false;
    }
    root_ = node;
    return pool_->is_current(pool_->ref_of(root_)) || bring_root_across();
  }

  void make_room() {
    pool_->swap_halves();
    bring_root_across();
  }

  // For reading: it may lie in either half, as may `parent`.
  [[nodiscard]] Node* child(const Node& parent, Step<Move> step) const {
    const Pool::Ref children = parent.children(step.move);
    const bool wiped = pool_->is_current(children) && !pool_->is_current(pool_->ref_of(&parent));
    return wiped ? nullptr : find(children, step.outcome);
  }

  // The child for a simulation to go on in, made if need be from `state`. Null if the pool has no room.
  template <class Cpu, class Evaluator>
  SETTE_INLINE Node* reach(Node& parent, const typename Node::Claim& claim, Outcome outcome, const State& state,
                           Evaluator& evaluator, Pool::Chunk& chunk) {
    Node* node = pool_->is_current(claim.link.children) ? find(claim.link.children, outcome) : nullptr;
    if (node != nullptr) return node;
    parent.update_children(claim.index, [&](Pool::Ref& children) {
      node = Cpu::enter([&] { return find_or_add<Cpu>(children, outcome, state, evaluator, chunk); });
    });
    return node;
  }

  // `node` is new, and has these moves. Does nothing unless the evaluator is a Guide.
  template <class Cpu, class Evaluator>
  SETTE_INLINE static void give_priors(Node& node, const State& state, std::span<const Move> moves,
                                       Evaluator& evaluator) {
    if constexpr (Guide<Evaluator, State>) {
      std::array<float, State::kMostMoves> chances;
      evaluator.template rank<Cpu>(state, moves, std::span(chances).first(moves.size()));
      node.lean_towards(chances, 1);
    }
  }

 private:
  [[nodiscard]] Node* at(Pool::Ref ref) const { return static_cast<Node*>(pool_->at(ref)); }

  [[nodiscard]] SETTE_INLINE Node* find(Pool::Ref list, Outcome outcome) const {
    while (list != Pool::kNone && at(list)->outcome() != outcome) list = at(list)->sibling();
    return list == Pool::kNone ? nullptr : at(list);
  }

  template <class Cpu, class Evaluator>
  SETTE_INLINE Node* find_or_add(Pool::Ref& children, Outcome outcome, const State& state, Evaluator& evaluator,
                                 Pool::Chunk& chunk) {
    if (!pool_->is_current(children) && !bring_across(children, chunk)) return nullptr;
    if (Node* node = find(children, outcome)) return node;
    std::array<Move, State::kMostMoves> list;
    const std::span<const Move> moves(list.data(), state.list_moves(list));
    const Pool::Ref ref = pool_->allocate(chunk, Node::bytes_for(moves.size()));
    if (ref == Pool::kNone) return nullptr;
    Node* node = new (pool_->at(ref)) Node(outcome, children, moves);
    give_priors<Cpu>(*node, state, moves, evaluator);
    children = ref;
    return node;
  }

  Pool::Ref copy(const Node& old, Pool::Ref sibling, Pool::Chunk& chunk) {
    const Pool::Ref ref = pool_->allocate(chunk, Node::bytes_for(old.size()));
    if (ref != Pool::kNone) new (pool_->at(ref)) Node(old, sibling, *pool_);
    return ref;
  }

  // A list of children moves as a whole, so that it never straddles the halves.
  bool bring_across(Pool::Ref& list, Pool::Chunk& chunk) {
    Pool::Ref copies = Pool::kNone;
    for (Pool::Ref old = list; old != Pool::kNone; old = at(old)->sibling()) {
      copies = copy(*at(old), copies, chunk);
      if (copies == Pool::kNone) return false;
    }
    list = copies;
    return true;
  }

  bool bring_root_across() {
    Pool::Chunk chunk;
    const Pool::Ref ref = copy(*root_, Pool::kNone, chunk);
    if (ref != Pool::kNone) root_ = at(ref);
    return ref != Pool::kNone;
  }

  Pool* pool_;
  Node* root_ = nullptr;
};

}  // namespace sette::search
