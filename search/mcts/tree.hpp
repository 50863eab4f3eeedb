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
  static_assert(State::kMaxMoves <= kEdgeIndexMask + 1);

  explicit Tree(NodePool& pool) : pool_(&pool) {}

  [[nodiscard]] const NodePool& pool() const { return *pool_; }
  [[nodiscard]] Node& root() const { return *root_; }

  // No other thread may be using the tree during the next three.

  // Forgets everything, and starts from a root with these moves.
  void reset(std::span<const Move> moves) {
    pool_->clear();
    NodePool::Chunk chunk;
    root_ =
        new (pool_->at(pool_->allocate(chunk, Node::bytes_for(moves.size())))) Node(Outcome{}, NodePool::kNone, moves);
  }

  // Makes the node at the end of these steps the root, if the tree has it.
  bool advance_root(std::span<const Step<Move>> steps) {
    Node* node = root_;
    for (const Step<Move> step : steps) {
      node = child(*node, step);
      if (node == nullptr) return false;
    }
    root_ = node;
    return pool_->is_current(pool_->ref_of(root_)) || copy_root_to_current_half();
  }

  void swap_halves() {
    pool_->swap_halves();
    copy_root_to_current_half();
  }

  // For reading: it may lie in either half, as may `parent`.
  [[nodiscard]] Node* child(const Node& parent, Step<Move> step) const {
    const NodePool::Ref children = parent.children(step.move);
    const bool wiped = pool_->is_current(children) && !pool_->is_current(pool_->ref_of(&parent));
    return wiped ? nullptr : find(children, step.outcome);
  }

  // The child for a simulation to go on in, made if need be from `state`. Null if the pool has no room.
  template <class Cpu, class Evaluator>
  SETTE_INLINE Node* find_or_expand(Node& parent, const typename Node::Selection& selection, Outcome outcome,
                                    const State& state, Evaluator& evaluator, NodePool::Chunk& chunk) {
    Node* node = pool_->is_current(selection.link.children) ? find(selection.link.children, outcome) : nullptr;
    if (node != nullptr) return node;
    parent.update_children(selection.index, [&](NodePool::Ref& children) {
      node = Cpu::enter([&] { return find_or_add<Cpu>(children, outcome, state, evaluator, chunk); });
    });
    return node;
  }

  // `node` is new, and has these moves. Does nothing unless the evaluator is a PolicyEvaluator.
  template <class Cpu, class Evaluator>
  SETTE_INLINE static void set_priors(Node& node, const State& state, std::span<const Move> moves,
                                      Evaluator& evaluator) {
    if constexpr (PolicyEvaluator<Evaluator, State>) {
      std::array<float, State::kMaxMoves> policy;
      evaluator.template policy<Cpu>(state, moves, std::span(policy).first(moves.size()));
      node.mix_priors(policy, 1);
    }
  }

 private:
  [[nodiscard]] Node* at(NodePool::Ref ref) const { return static_cast<Node*>(pool_->at(ref)); }

  [[nodiscard]] SETTE_INLINE Node* find(NodePool::Ref list, Outcome outcome) const {
    while (list != NodePool::kNone && at(list)->outcome() != outcome) list = at(list)->sibling();
    return list == NodePool::kNone ? nullptr : at(list);
  }

  template <class Cpu, class Evaluator>
  SETTE_INLINE Node* find_or_add(NodePool::Ref& children, Outcome outcome, const State& state, Evaluator& evaluator,
                                 NodePool::Chunk& chunk) {
    if (!pool_->is_current(children) && !copy_to_current_half(children, chunk)) return nullptr;
    if (Node* node = find(children, outcome)) return node;
    std::array<Move, State::kMaxMoves> list;
    const std::span<const Move> moves(list.data(), state.list_moves(list));
    const NodePool::Ref ref = pool_->allocate(chunk, Node::bytes_for(moves.size()));
    if (ref == NodePool::kNone) return nullptr;
    Node* node = new (pool_->at(ref)) Node(outcome, children, moves);
    set_priors<Cpu>(*node, state, moves, evaluator);
    children = ref;
    return node;
  }

  NodePool::Ref copy(const Node& old, NodePool::Ref sibling, NodePool::Chunk& chunk) {
    const NodePool::Ref ref = pool_->allocate(chunk, Node::bytes_for(old.size()));
    if (ref != NodePool::kNone) new (pool_->at(ref)) Node(old, sibling, *pool_);
    return ref;
  }

  // A list of children moves as a whole, so that it never straddles the halves.
  bool copy_to_current_half(NodePool::Ref& list, NodePool::Chunk& chunk) {
    NodePool::Ref copies = NodePool::kNone;
    for (NodePool::Ref old = list; old != NodePool::kNone; old = at(old)->sibling()) {
      copies = copy(*at(old), copies, chunk);
      if (copies == NodePool::kNone) return false;
    }
    list = copies;
    return true;
  }

  bool copy_root_to_current_half() {
    NodePool::Chunk chunk;
    const NodePool::Ref ref = copy(*root_, NodePool::kNone, chunk);
    if (ref != NodePool::kNone) root_ = at(ref);
    return ref != NodePool::kNone;
  }

  NodePool* pool_;
  Node* root_ = nullptr;
};

}  // namespace sette::search
