#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <cstdint>
#include <cstring>
#include <memory>
#include <mutex>
#include <span>
#include <vector>

#include "engine/random.hpp"
#include "search/mcts/node_pool.hpp"
#include "search/mcts/proof.hpp"
#include "search/mcts/scores.hpp"
#include "search/mcts/selection.hpp"
#include "search/util/spin_lock.hpp"

namespace sette::search {

// What tells the children of one edge apart.
struct ChildLabel {
  Outcome outcome{};
  // Whether the position has stood before. Only with transpositions can that differ between visits to an edge.
  bool repeated = false;

  bool operator==(const ChildLabel&) const = default;
};

// An information set: the public moves and outcomes that lead to it. Its edges follow it in memory, as arrays of
// score sums, visits, priors and links, so that selection reads dense arrays. One lock guards them all.
template <class Move>
class Node {
 public:
  struct Link {
    NodePool::Ref children = NodePool::kNone;  // heads a list of nodes, one for each outcome met
    Move move;
    Proof proof;
  };

  // A copy of one edge. Its index is fixed from its first visit on.
  struct Edge {
    Link link;
    unsigned index = 0;
    std::uint32_t visits = 0;
    std::int64_t sum = 0;  // of its mover's scores
    Prior prior = 0;

    [[nodiscard]] double mean() const { return std::min(static_cast<double>(sum) / visits / kWinScore, 1.0); }
  };

  // An edge as it was just before `simulations` were sent down it.
  struct Selection {
    Link link;
    unsigned index = 0;
    std::uint32_t visits = 0;
    std::uint32_t simulations = 0;
    std::uint32_t virtual_score = 0;  // counted in advance for all but one of them
    std::uint32_t virtual_products = 0;
    std::uint32_t turned_away = 0;  // further simulations that chose it, and found it not available
  };

  struct AliasOf {
    NodePool::Ref target;
  };

  static constexpr std::size_t bytes_for(std::size_t edges) {
    constexpr std::size_t kEdgeBytes = sizeof(std::int64_t) + sizeof(std::int32_t) + sizeof(Link);
    return sizeof(Node) +
           std::max((edges * kEdgeBytes) + (even(edges) * sizeof(Prior)), kEdgeGroup * sizeof(std::int64_t));
  }

  // Stands in a list of children for a node that is already in another. It has no edges.
  explicit Node(AliasOf alias) : target_(alias.target) {}

  // The next two need bytes_for() bytes at `this`. `key` is that of the transposition table.
  SETTE_INLINE explicit Node(std::span<const Move> moves, std::uint64_t key = 0)
      : size_(static_cast<std::uint16_t>(moves.size())), key_(key) {
    std::uninitialized_value_construct_n(sums(), size_);
    std::uninitialized_value_construct_n(visits(), size_);
    std::uninitialized_value_construct_n(priors(), size_);
    for (unsigned i = 0; i < size_; ++i) std::construct_at(links() + i, Link{NodePool::kNone, moves[i], {}});
  }

  // Copies a node out of the pool's old half. Its links into the current half date from before that was wiped.
  Node(const Node& old, const NodePool& pool)
      : proof_(old.proof()),
        visits_(old.visits_),
        size_(old.size_),
        tried_(old.tried_),
        total_(old.total_),
        products_(old.products_),
        key_(old.key_) {
    std::uninitialized_copy_n(old.sums(), size_, sums());
    std::uninitialized_copy_n(old.visits(), size_, visits());
    std::uninitialized_copy_n(old.priors(), size_, priors());
    std::uninitialized_copy_n(old.links(), size_, links());
    for (Link& link : std::span(links(), size_)) {
      if (pool.is_current(link.children)) link.children = NodePool::kNone;
    }
  }

  [[nodiscard]] ChildLabel label() const { return label_; }
  [[nodiscard]] NodePool::Ref sibling() const { return sibling_; }
  [[nodiscard]] NodePool::Ref target() const { return target_; }  // kNone unless it is an alias
  [[nodiscard]] std::uint64_t key() const { return key_; }
  [[nodiscard]] unsigned size() const { return size_; }
  [[nodiscard]] Proof proof() const { return proof_.load(std::memory_order_relaxed); }

  // Before any other thread can reach the node through that list.
  void put_in_list(ChildLabel label, NodePool::Ref sibling) {
    label_ = label;
    sibling_ = sibling;
  }

  // Each prior becomes (1 - share) · prior + share · policy. No other thread may be using the node.
  template <class Cpu = Plain>
  SETTE_INLINE void mix_priors(std::span<const float> policy, float share) {
    for (unsigned i = 0; i < size_; ++i) {
      const float kept = static_cast<float>(priors()[i]) * (1 - share);
      priors()[i] = static_cast<Prior>(1 + static_cast<int>(kept + (policy[i] * share * kWholePrior)));
    }
    queue_best_untried<Cpu>();
  }

  // Chooses an edge for up to `wanted` simulations. A much visited edge takes several at once, since one more visit
  // would hardly change the choice.
  //
  // Virtual loss: until backup(), an edge with N simulations in flight counts one loss and N - 1 visits at its present
  // mean. The loss spreads the threads out, and N losses would drive them off a move that is clearly best.
  template <class Cpu, class Rule>
  SETTE_INLINE Selection select_edge(std::uint32_t wanted, const Rule& rule, Random& random,
                                     Sharing sharing = Sharing::Shared) {
    const LockIfShared lock(lock_, sharing);
    const unsigned index = select<Cpu>(rule, random, sums(), visits());
    return send_down(index, batch_for(index, wanted, rule.batch_divisor));
  }

  // The same, as if the edges with those indices were hopeless.
  template <class Rule>
  [[gnu::noinline]] Selection select_edge_except(std::span<const unsigned> excluded, std::uint32_t wanted,
                                                 const Rule& rule, Random& random) {
    std::array<std::int64_t, kEdgeIndexMask + 1> open_sums;
    std::array<std::int32_t, kEdgeIndexMask + 1> open_visits;
    const std::scoped_lock lock(lock_);
    std::copy_n(sums(), size_, open_sums.begin());
    std::copy_n(visits(), size_, open_visits.begin());
    for (const unsigned index : excluded) {
      open_sums[index] = 0;
      open_visits[index] = INT32_MAX;
    }
    const unsigned index = select<Plain>(rule, random, open_sums.data(), open_visits.data());
    return send_down(index, batch_for(index, wanted, rule.batch_divisor));
  }

  // The same as select_edge(), among all but some tried edges, which must not be all of the node's. Of the simulations
  // that choose a move, only `count_able(move, simulations)` are sent down it.
  template <class Cpu, class CountAble>
  SETTE_INLINE Selection select_available_edge(std::span<const unsigned> unavailable, std::uint32_t wanted,
                                               const PuctRule& rule, Random& random, Sharing sharing,
                                               const CountAble& count_able) {
    const LockIfShared lock(lock_, sharing);
    toggle_hidden(unavailable);
    const unsigned index = select<Cpu>(rule, random, sums(), visits());
    toggle_hidden(unavailable);
    const std::uint32_t batch = batch_for(index, wanted, rule.batch_divisor);
    Selection selection = send_down(index, count_able(links()[index].move, batch));
    selection.turned_away = batch - selection.simulations;
    return selection;
  }

  // Replaces the virtual loss with the simulations' real `sum`.
  SETTE_INLINE void backup(const Selection& selection, std::uint32_t sum, std::uint32_t products = 0,
                           Sharing sharing = Sharing::Shared) {
    const LockIfShared lock(lock_, sharing);
    const std::int64_t rest = std::int64_t{sum} - selection.virtual_score;
    // A proof or a halving may have taken the virtual score away meanwhile.
    sums()[selection.index] = std::max<std::int64_t>(sums()[selection.index] + rest, 0);
    total_ += rest;
    products_ += std::int64_t{products} - selection.virtual_products;
  }

  // The node is proven by one winning move, or when all its moves let the same other seat win.
  void prove(Move move, Proof proof, Seat mover, ProofLimits limits = {}) {
    const std::scoped_lock lock(lock_);
    const std::span all(links(), size_);
    const auto index = static_cast<std::size_t>(std::ranges::find(all, move, &Link::move) - all.begin());
    all[index].proof = proof;
    if (!proof.wins(mover)) {
      if (!limits.hidden_from_mover) sums()[index] = 0;
      for (const Link& link : all) proof = proof.with(link.proof);
    } else if (limits.conditional || limits.hidden_from_mover) {
      return;
    }
    if (proof) proof_.store(proof, std::memory_order_relaxed);
  }

  // Lets `change` replace the head of an edge's list of children.
  template <class Change>
  SETTE_INLINE void update_children(unsigned index, Sharing sharing, const Change& change) {
    const LockIfShared lock(lock_, sharing);
    change(links()[index].children);
  }

  // An empty edge if the node has no such move.
  [[nodiscard]] Edge edge_of(Move move) const {
    const std::scoped_lock lock(lock_);
    const std::span all(links(), size_);
    const auto index = static_cast<unsigned>(std::ranges::find(all, move, &Link::move) - all.begin());
    return index == size_ ? Edge{} : edge_at(index);
  }

  template <class Visit>
  void for_each_edge(const Visit& visit) const {
    const std::scoped_lock lock(lock_);
    for (unsigned i = 0; i < size_; ++i) visit(edge_at(i));
  }

 private:
  // Past this all counts are halved, so that a search can run for ever.
  static constexpr std::uint32_t kMaxVisits = 1U << 30;

  static constexpr std::size_t even(std::size_t count) { return count + (count % 2); }

  [[nodiscard]] Edge edge_at(unsigned index) const {
    return {links()[index], index, static_cast<std::uint32_t>(visits()[index]), sums()[index], priors()[index]};
  }

  // PUCT divides by one more than an edge's visits, so this negates its bound.
  SETTE_INLINE void toggle_hidden(std::span<const unsigned> edges) {
    for (const unsigned index : edges) visits()[index] = -2 - visits()[index];
  }

  [[nodiscard]] SETTE_INLINE std::uint32_t batch_for(unsigned index, std::uint32_t wanted,
                                                     std::uint32_t batch_divisor) const {
    return std::min(wanted, 1 + (static_cast<std::uint32_t>(visits()[index]) / batch_divisor));
  }

  SETTE_INLINE Selection send_down(unsigned index, std::uint32_t simulations) {
    const auto before = static_cast<std::uint32_t>(visits()[index]);
    std::uint32_t virtual_score = 0;
    std::uint32_t virtual_products = 0;
    if (simulations > 1) {
      const float exact_mean = static_cast<float>(sums()[index]) / static_cast<float>(before);
      const std::uint32_t mean = std::min(static_cast<std::uint32_t>(exact_mean), kWinScore);
      virtual_score = (simulations - 1) * mean;
      virtual_products = (simulations - 1) * product_of(mean);
      sums()[index] += virtual_score;
      total_ += virtual_score;
      products_ += virtual_products;
    }
    visits()[index] += static_cast<std::int32_t>(simulations);  // one more than is scored: the virtual loss
    visits_ += simulations;
    if (visits_ > kMaxVisits) [[unlikely]] {
      halve();
    }
    return {links()[index], index, before, simulations, virtual_score, virtual_products};
  }

  template <class Cpu>
  SETTE_INLINE unsigned select(const UctRule& rule, Random& random, const std::int64_t* edge_sums,
                               const std::int32_t* edge_visits) {
    if (tried_ == size_) return highest_bound(Cpu{}, edge_sums, edge_visits, size_, rule.bound(visits_));
    std::swap(links()[tried_], links()[tried_ + random.below(size_ - tried_)]);
    return tried_++;
  }

  // Of the untried edges only the likeliest can be chosen, and it is kept next to the tried ones.
  template <class Cpu>
  SETTE_INLINE unsigned select(const PuctRule& rule, Random& /*random*/, const std::int64_t* edge_sums,
                               const std::int32_t* edge_visits) {
    const unsigned candidates = std::min<unsigned>(tried_ + 1U, size_);
    const unsigned index = highest_bound(Cpu{}, edge_sums, edge_visits, candidates,
                                         rule.bound(visits_, total_, static_cast<float>(products_), priors()));
    if (index == tried_) {
      ++tried_;
      queue_best_untried<Cpu>();
    }
    return index;
  }

  template <class Cpu>
  SETTE_INLINE void queue_best_untried() {
    if (tried_ == size_) return;
    const unsigned best = highest_prior(Cpu{}, priors(), tried_, size_);
    std::swap(links()[tried_], links()[best]);
    std::swap(priors()[tried_], priors()[best]);
  }

  [[gnu::noinline]] void halve() {
    visits_ /= 2;
    total_ /= 2;
    products_ /= 2;
    for (unsigned i = 0; i < size_; ++i) {
      if (visits()[i] < 2) continue;
      const std::int32_t half = visits()[i] / 2;
      sums()[i] = static_cast<std::int64_t>(static_cast<double>(sums()[i]) / visits()[i] * half);
      visits()[i] = half;
    }
  }

  // The arrays are no part of the object, so its constness does not reach them.
  [[nodiscard]] std::int64_t* sums() const { return reinterpret_cast<std::int64_t*>(const_cast<Node*>(this) + 1); }
  [[nodiscard]] std::int32_t* visits() const { return reinterpret_cast<std::int32_t*>(sums() + size_); }
  [[nodiscard]] Prior* priors() const { return reinterpret_cast<Prior*>(visits() + size_); }
  [[nodiscard]] Link* links() const { return reinterpret_cast<Link*>(priors() + even(size_)); }

  mutable SpinLock lock_;
  std::atomic<Proof> proof_;
  ChildLabel label_;
  NodePool::Ref sibling_ = NodePool::kNone;
  NodePool::Ref target_ = NodePool::kNone;
  std::uint32_t visits_ = 0;
  std::uint16_t size_ = 0;
  std::uint16_t tried_ = 0;
  std::int64_t total_ = 0;     // of all the edges' scores
  std::int64_t products_ = 0;  // as in a Tally
  std::uint64_t key_ = 0;

  static_assert(alignof(Link) == alignof(std::int32_t));
};

static_assert(sizeof(Node<std::array<std::uint8_t, 3>>) == 48);
static_assert(sizeof(Node<std::array<std::uint8_t, 3>>::Link) == 8, "with a move of three bytes, an edge has 22");

}  // namespace sette::search
