#include "search/mcts/node_pool.hpp"

#include <algorithm>
#include <new>
#include <string>

#include "engine/util/error.hpp"

namespace sette::search {
namespace {

constexpr std::size_t kMebibyte = std::size_t{1} << 20;

std::byte* allocate_block(std::size_t mebibytes, std::pmr::memory_resource& source) {
  try {
    if (mebibytes > PTRDIFF_MAX / kMebibyte) throw std::bad_alloc();  // as with 32-bit addresses
    return static_cast<std::byte*>(source.allocate(mebibytes * kMebibyte, NodePool::kLineBytes));
  } catch (const std::bad_alloc&) {
    throw InputError(std::to_string(mebibytes) + " MiB of memory cannot be had");
  }
}

}  // namespace

NodePool::NodePool(std::size_t mebibytes, std::pmr::memory_resource& source)
    : mebibytes_(mebibytes),
      source_(source),
      memory_(allocate_block(mebibytes, source)),
      half_lines_(static_cast<Ref>(mebibytes * kMebibyte / kLineBytes / 2)) {}

NodePool::~NodePool() { source_.deallocate(memory_, mebibytes_ * kMebibyte, kLineBytes); }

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
