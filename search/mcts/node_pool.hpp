#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <memory_resource>

namespace sette::search {

// The tree's memory: one fixed block in two halves, like a copying garbage collector's. New nodes go into the current
// half. When it fills, the halves swap roles: the other one is wiped and filled again, with new nodes and with copies
// of the old ones still in use.
class NodePool {
 public:
  // A place in the pool, counted in cache lines.
  using Ref = std::uint32_t;
  static constexpr Ref kNone = 0;
  static constexpr std::size_t kLineBytes = 64;

  // A thread's private stretch of the current half. It must not outlive a swap or a clear.
  struct Chunk {
    Ref next = kNone;
    Ref end = kNone;
  };

  // Throws InputError if the memory cannot be had. Pages are touched only as the tree grows.
  explicit NodePool(std::size_t mebibytes, std::pmr::memory_resource& source = *std::pmr::new_delete_resource());
  NodePool(const NodePool&) = delete;
  NodePool& operator=(const NodePool&) = delete;
  ~NodePool();

  [[nodiscard]] std::size_t mebibytes() const { return mebibytes_; }
  [[nodiscard]] void* at(Ref ref) const { return memory_ + (std::size_t{ref} * kLineBytes); }
  [[nodiscard]] Ref ref_of(const void* place) const {
    return static_cast<Ref>((static_cast<const std::byte*>(place) - memory_) / kLineBytes);
  }
  [[nodiscard]] bool is_current(Ref ref) const { return ref - first_ < half_lines_ - 1; }

  // kNone if the current half is full.
  Ref allocate(Chunk& chunk, std::size_t bytes) {
    const auto lines = static_cast<Ref>((bytes + kLineBytes - 1) / kLineBytes);
    if (chunk.end - chunk.next < lines && !refill(chunk, lines)) return kNone;
    chunk.next += lines;
    return chunk.next - lines;
  }

  // Says that it is time to swap a little early, so that the simulations under way still find room.
  [[nodiscard]] bool nearly_full() const { return used() > half_lines_ - (half_lines_ / 8); }
  [[nodiscard]] int hashfull() const;

  // No other thread may be using the pool during these two.
  void swap_halves();
  void clear();

 private:
  [[nodiscard]] std::uint64_t used() const { return used_.load(std::memory_order_relaxed); }
  [[gnu::noinline]] bool refill(Chunk& chunk, Ref lines);

  std::size_t mebibytes_;
  std::pmr::memory_resource& source_;
  std::byte* memory_;
  Ref half_lines_;
  Ref first_ = 1;  // of the current half; each half skips one line, so that no node is at kNone
  bool swapped_ = false;
  alignas(kLineBytes) std::atomic<std::uint64_t> used_ = 0;
};

}  // namespace sette::search
