#include "search/mcts/node_pool.hpp"

#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <string>

#include "engine/util/error.hpp"

namespace sette::search {
namespace {

constexpr std::size_t kMebibyte = std::size_t{1} << 20;

// A system that overcommits would map more than it has, and kill the engine in mid-search.
bool exceeds_memory(std::size_t mebibytes) {
  const auto pages = sysconf(_SC_PHYS_PAGES);
  return pages > 0 && mebibytes > static_cast<std::size_t>(pages) / (kMebibyte / sysconf(_SC_PAGESIZE));
}

std::byte* map_memory(std::size_t mebibytes) {
  const std::size_t bytes = mebibytes * kMebibyte;
  void* memory = exceeds_memory(mebibytes)
                     ? MAP_FAILED
                     : mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (memory == MAP_FAILED) throw InputError(std::to_string(mebibytes) + " MiB of memory cannot be had");
#ifdef MADV_HUGEPAGE
  madvise(memory, bytes, MADV_HUGEPAGE);  // only a hint, so a failure is harmless
#endif
  return static_cast<std::byte*>(memory);
}

}  // namespace

NodePool::NodePool(std::size_t mebibytes)
    : mebibytes_(mebibytes),
      memory_(map_memory(mebibytes)),
      half_lines_(static_cast<Ref>(mebibytes * kMebibyte / kLineBytes / 2)) {}

NodePool::~NodePool() { munmap(memory_, mebibytes_ * kMebibyte); }

bool NodePool::refill(Chunk& chunk, Ref lines) {
  const Ref size = std::max(lines, std::min<Ref>(half_lines_ / 256, 1024));
  const std::uint64_t start = used_.fetch_add(size, std::memory_order_relaxed);
  if (start + size >= half_lines_) return false;
  chunk.next = first_ + static_cast<Ref>(start);
  chunk.end = chunk.next + size;
  return true;
}

int NodePool::hashfull() const {
  const std::uint64_t lines = std::min<std::uint64_t>(used(), half_lines_) + (swapped_ ? half_lines_ : 0);
  return static_cast<int>(lines * 500 / half_lines_);
}

void NodePool::swap_halves() {
  first_ = first_ == 1 ? half_lines_ + 1 : 1;
  swapped_ = true;
  used_ = 0;
}

void NodePool::clear() {
  first_ = 1;
  swapped_ = false;
  used_ = 0;
}

}  // namespace sette::search
