#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <new>
#include <span>
#include <utility>

#include "search/mcts/concepts.hpp"
#include "search/mcts/node.hpp"
#include "search/mcts/node_pool.hpp"
#include "search/mcts/transposition_table.hpp"

namespace sette::search {

// The nodes in a pool, and how they are linked. Only nodes in the current half change. Those in the old half are
// copied across when a simulation next reaches them, and are lost if none does before the next swap.
//
// With transpositions it is a graph: a list of children may hold an alias of a node in the same half.
template <GameState State>
class Tree {
 public:
  using Move = typename State::Move;
  using Node = search::Node<Move>;
  using Selection = typename Node::Selection;
  static_assert(State::kMaxMoves <= kEdgeIndexMask + 1);

  explicit Tree(NodePool& pool)
      : pool_(&pool), table_(HasTranspositions<State> ? TranspositionTable(pool) : TranspositionTable()) {}

  [[nodiscard]] const NodePool& pool() const { return *pool_; }
  [[nodiscard]] Node& root() const { return *root_; }

  [[nodiscard]] Sharing sharing() const { return sharing_; }

  [[nodiscard]] bool is_graph() const { return HasTranspositions<State> && is_graph_; }

  // Whether the solver has left out a proof that a plain tree would have kept.
  [[nodiscard]] bool lacks_proof() const { return lacks_proof_.load(std::memory_order_relaxed); }
  void note_lacking_proof() {
    if (!lacks_proof()) lacks_proof_.store(true, std::memory_order_relaxed);
  }

  // No other thread may be using the tree during the next five.

  void set_sharing(Sharing sharing) { sharing_ = sharing; }

  // Forgets everything, and starts from a root with these moves.
  void reset(std::span<const Move> moves) {
    pool_->clear();
    table_.clear();
    is_graph_ = true;
    lacks_proof_ = false;
    NodePool::Chunk chunk;
    root_ = new (pool_->at(pool_->allocate(chunk, Node::bytes_for(moves.size())))) Node(moves);
  }

  // Makes the node at the end of these steps the root, if the tree has it. `keys` are the game's, up to that node's.
  bool advance_root(std::span<const Step<Move>> steps, std::span<const std::uint64_t> keys) {
    Node* node = root_;
    for (std::size_t later = steps.size(); const Step<Move> step : steps) {
      node = child_after(*node, step.move, {step.outcome, repeats(keys, --later)});
      if (node == nullptr) return false;
    }
    root_ = node;
    return pool_->is_current(pool_->ref_of(root_)) || copy_root_to_current_half();
  }

  void swap_halves() {
    pool_->swap_halves();
    table_.forget_current_half(*pool_);
    copy_root_to_current_half();
  }

  // Forgets all nodes but the root, and shares no more until the next reset().
  void become_plain_tree() {
    swap_halves();
    swap_halves();
    is_graph_ = false;
    lacks_proof_ = false;
  }

  // For reading: it may lie in either half, as may `parent`.
  [[nodiscard]] Node* child(const Node& parent, Move move, ChildLabel label) const {
    const NodePool::Ref children = parent.edge_of(move).link.children;
    const bool wiped = pool_->is_current(children) && !pool_->is_current(pool_->ref_of(&parent));
    return wiped ? nullptr : find(children, label);
  }

  // The child for a simulation to go on in. Null if there is none yet, or the pool has no room for its copy.
  SETTE_INLINE Node* find_child(Node& parent, const Selection& selection, ChildLabel label, NodePool::Chunk& chunk) {
    Node* node = pool_->is_current(selection.link.children) ? find(selection.link.children, label) : nullptr;
    if (node != nullptr) return node;
    parent.update_children(selection.index, sharing_, [&](NodePool::Ref& children) {
      if (is_writable(children) || copy_to_current_half(children, chunk)) node = find(children, label);
    });
    return node;
  }

  // Makes the node with that key a child of this edge too. Null if there is none.
  SETTE_INLINE Node* link_transposition(Node& parent, unsigned edge, ChildLabel label, std::uint64_t key,
                                        NodePool::Chunk& chunk) {
    const Node* known = transposition(key);
    return known != nullptr ? link(parent, edge, label, alias_or_copy(*known, chunk)) : nullptr;
  }

  // Makes a child from `state`. Null if the pool has no room. The policy is slow, so it runs under no lock.
  template <class Cpu, class Evaluator>
  SETTE_INLINE Node* expand(Node& parent, unsigned edge, ChildLabel label, std::uint64_t key, const State& state,
                            Evaluator& evaluator, NodePool::Chunk& chunk) {
    std::array<Move, State::kMaxMoves> list;
    const std::span<const Move> moves(list.data(), state.list_moves(list));
    const NodePool::Ref ref = pool_->allocate(chunk, Node::bytes_for(moves.size()));
    if (ref == NodePool::kNone) return nullptr;
    set_priors<Cpu>(*new (pool_->at(ref)) Node(moves, key), state, moves, evaluator);
    if constexpr (HasTranspositions<State>) table_.store(key, ref);
    return link(parent, edge, label, ref);
  }

  // Starts to fetch the newest child of an edge, while its move is played. Asking for it to be written saves a second
  // round trip to the core that had it.
  SETTE_INLINE void prefetch(const typename Node::Link& link) const {
    constexpr NodePool::Ref kLines = 6;            // of a usual node, up to its first visits
    if (link.children == NodePool::kNone) return;  // or it would take the root from the other cores
    for (NodePool::Ref line = 0; line < kLines; ++line) __builtin_prefetch(pool_->at(link.children + line), 1);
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
  // As ChildLabel::repeated, for the position that many plies before the last.
  static bool repeats(std::span<const std::uint64_t> keys, std::size_t plies_ago) {
    if (!HasTranspositions<State>) return false;
    const std::span until = keys.first(keys.size() - plies_ago);
    return std::ranges::count(until, until.back()) > 1;
  }

  // `move` is one of the game, and so has no condition.
  [[nodiscard]] Node* child_after(const Node& parent, Move move, ChildLabel label) const {
    if constexpr (HasConditionalMoves<State>) {
      for (const Move conditional : State::conditional_forms(move)) {
        if (Node* node = child(parent, conditional, label)) return node;
      }
    }
    return child(parent, move, label);
  }

  [[nodiscard]] Node* at(NodePool::Ref ref) const { return static_cast<Node*>(pool_->at(ref)); }

  [[nodiscard]] SETTE_INLINE Node* resolve(NodePool::Ref ref) const {
    const bool is_alias = HasTranspositions<State> && at(ref)->target() != NodePool::kNone;
    return at(is_alias ? at(ref)->target() : ref);
  }

  [[nodiscard]] SETTE_INLINE Node* find(NodePool::Ref list, ChildLabel label) const {
    while (list != NodePool::kNone && at(list)->label() != label) list = at(list)->sibling();
    return list == NodePool::kNone ? nullptr : resolve(list);
  }

  // It may lie in either half.
  [[nodiscard]] SETTE_INLINE const Node* transposition(std::uint64_t key) const {
    if (!is_graph()) return nullptr;
    const NodePool::Ref ref = table_.find(key);
    return ref != NodePool::kNone && at(ref)->key() == key ? at(ref) : nullptr;
  }

  // A list of children never straddles the halves.
  [[nodiscard]] SETTE_INLINE bool is_writable(NodePool::Ref list) const {
    return list == NodePool::kNone || pool_->is_current(list);
  }

  // If another thread has added the same child meanwhile, that one is kept.
  SETTE_INLINE Node* link(Node& parent, unsigned edge, ChildLabel label, NodePool::Ref ref) {
    Node* node = nullptr;
    parent.update_children(edge, sharing_, [&](NodePool::Ref& children) {
      if (ref == NodePool::kNone || !is_writable(children)) return;
      node = find(children, label);
      if (node != nullptr) return;
      at(ref)->put_in_list(label, std::exchange(children, ref));
      node = resolve(ref);
    });
    return node;
  }

  // What stands for that node in the current half, and is in no list yet. kNone if the pool has no room.
  [[gnu::noinline]] NodePool::Ref alias_or_copy(const Node& node, NodePool::Chunk& chunk) {
    const Node* newest = pool_->is_current(pool_->ref_of(&node)) ? &node : transposition(node.key());
    const bool is_alias = newest != nullptr && pool_->is_current(pool_->ref_of(newest));
    const NodePool::Ref ref = pool_->allocate(chunk, is_alias ? sizeof(Node) : Node::bytes_for(node.size()));
    if (ref == NodePool::kNone) return ref;
    if (is_alias) {
      new (pool_->at(ref)) Node(typename Node::AliasOf{pool_->ref_of(newest)});
    } else {
      new (pool_->at(ref)) Node(node, *pool_);
      if constexpr (HasTranspositions<State>) table_.store(node.key(), ref);
    }
    return ref;
  }

  [[gnu::noinline]] bool copy_to_current_half(NodePool::Ref& list, NodePool::Chunk& chunk) {
    NodePool::Ref copies = NodePool::kNone;
    for (NodePool::Ref old = list; old != NodePool::kNone; old = at(old)->sibling()) {
      const NodePool::Ref copy = alias_or_copy(*resolve(old), chunk);
      if (copy == NodePool::kNone) return false;
      at(copy)->put_in_list(at(old)->label(), std::exchange(copies, copy));
    }
    list = copies;
    return true;
  }

  bool copy_root_to_current_half() {
    NodePool::Chunk chunk;
    const NodePool::Ref ref = alias_or_copy(*root_, chunk);
    if (ref != NodePool::kNone) root_ = resolve(ref);
    return ref != NodePool::kNone;
  }

  NodePool* pool_;
  TranspositionTable table_;
  Node* root_ = nullptr;
  Sharing sharing_ = Sharing::Shared;
  bool is_graph_ = true;
  std::atomic<bool> lacks_proof_ = false;
};

}  // namespace sette::search
