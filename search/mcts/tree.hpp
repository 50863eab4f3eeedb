#pragma once

#include <array>
#include <new>
#include <span>
#include <utility>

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

  [[nodiscard]] Sharing sharing() const { return sharing_; }

  // No other thread may be using the tree during the next four.

  void set_sharing(Sharing sharing) { sharing_ = sharing; }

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
      node = child_after(*node, step);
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
    const NodePool::Ref children = parent.edge_of(step.move).link.children;
    const bool wiped = pool_->is_current(children) && !pool_->is_current(pool_->ref_of(&parent));
    return wiped ? nullptr : find(children, step.outcome);
  }

  // The child for a simulation to go on in, made if need be from `state`. Null if the pool has no room.
  template <class Cpu, class Evaluator>
  SETTE_INLINE Node* find_or_expand(Node& parent, const typename Node::Selection& selection, Outcome outcome,
                                    const State& state, Evaluator& evaluator, NodePool::Chunk& chunk) {
    Node* node = pool_->is_current(selection.link.children) ? find(selection.link.children, outcome) : nullptr;
    if (node != nullptr) return node;
    bool has_room = true;
    parent.update_children(selection.index, sharing_, [&](NodePool::Ref& children) {
      has_room = children == NodePool::kNone || pool_->is_current(children) || copy_to_current_half(children, chunk);
      if (has_room) node = find(children, outcome);
    });
    if (node != nullptr || !has_room) return node;
    return Cpu::enter([&] { return expand<Cpu>(parent, selection.index, outcome, state, evaluator, chunk); });
  }

  // Starts to fetch the newest child of an edge, while its move is played.
  SETTE_INLINE void prefetch(const typename Node::Link& link) const {
    constexpr NodePool::Ref kLines = 6;  // of a usual node, up to its first links
    for (NodePool::Ref line = 0; line < kLines; ++line) __builtin_prefetch(pool_->at(link.children + line));
  }

  // `node` is new, and has these moves. Does nothing unless the evaluator is a PolicyEvaluator.
  template <class Cpu, class Evaluator>
  SETTE_INLINE static void set_priors(Node& node, const State& state, std::span<const Move> moves,
                                      Evaluator& evaluator) {
    if constexpr (PolicyEvaluator<Evaluator, State>) {
      std::array<float, State::kMaxMoves> policy;
      evaluator.template policy<Cpu>(state, moves, std::span(policy).first(moves.size()));
      node.template mix_priors<Cpu>(policy, 1);
    }
  }

 private:
  // `step` is one of the game, and so has no condition.
  [[nodiscard]] Node* child_after(const Node& parent, Step<Move> step) const {
    if constexpr (HasConditionalMoves<State>) {
      for (const Move move : State::conditional_forms(step.move)) {
        if (Node* node = child(parent, {move, step.outcome})) return node;
      }
    }
    return child(parent, step);
  }

  [[nodiscard]] Node* at(NodePool::Ref ref) const { return static_cast<Node*>(pool_->at(ref)); }

  [[nodiscard]] SETTE_INLINE Node* find(NodePool::Ref list, Outcome outcome) const {
    while (list != NodePool::kNone && at(list)->outcome() != outcome) list = at(list)->sibling();
    return list == NodePool::kNone ? nullptr : at(list);
  }

  // The policy is slow, so it runs under no lock. If another thread adds the same child meanwhile, that one is kept.
  template <class Cpu, class Evaluator>
  SETTE_INLINE Node* expand(Node& parent, unsigned edge, Outcome outcome, const State& state, Evaluator& evaluator,
                            NodePool::Chunk& chunk) {
    std::array<Move, State::kMaxMoves> list;
    const std::span<const Move> moves(list.data(), state.list_moves(list));
    const NodePool::Ref ref = pool_->allocate(chunk, Node::bytes_for(moves.size()));
    if (ref == NodePool::kNone) return nullptr;
    Node* node = new (pool_->at(ref)) Node(outcome, NodePool::kNone, moves);
    set_priors<Cpu>(*node, state, moves, evaluator);
    parent.update_children(edge, sharing_, [&](NodePool::Ref& children) {
      if (Node* earlier = find(children, outcome)) {
        node = earlier;
      } else {
        node->set_sibling(std::exchange(children, ref));
      }
    });
    return node;
  }

  NodePool::Ref copy(const Node& old, NodePool::Ref sibling, NodePool::Chunk& chunk) {
    const NodePool::Ref ref = pool_->allocate(chunk, Node::bytes_for(old.size()));
    if (ref != NodePool::kNone) new (pool_->at(ref)) Node(old, sibling, *pool_);
    return ref;
  }

  // A list of children moves as a whole, so that it never straddles the halves.
  [[gnu::noinline]] bool copy_to_current_half(NodePool::Ref& list, NodePool::Chunk& chunk) {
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
  Sharing sharing_ = Sharing::Shared;
};

}  // namespace sette::search
