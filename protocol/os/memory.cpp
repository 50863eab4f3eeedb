#include "protocol/os/memory.hpp"

#include <sys/mman.h>
#include <unistd.h>

#include <new>

namespace sette::os {
namespace {

// A system that overcommits would map more than it has, and kill the engine in mid-search.
bool exceeds_memory(std::size_t bytes) {
  const auto pages = sysconf(_SC_PHYS_PAGES);
  return pages > 0 && bytes / static_cast<std::size_t>(sysconf(_SC_PAGESIZE)) > static_cast<std::size_t>(pages);
}

class HugePageMemory final : public std::pmr::memory_resource {
  void* do_allocate(std::size_t bytes, std::size_t /*alignment*/) override {
    if (exceeds_memory(bytes)) throw std::bad_alloc();
    void* block = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (block == MAP_FAILED) throw std::bad_alloc();
#ifdef MADV_HUGEPAGE
    madvise(block, bytes, MADV_HUGEPAGE);  // only a hint, so a failure is harmless
#endif
    return block;
  }

  void do_deallocate(void* block, std::size_t bytes, std::size_t /*alignment*/) override { munmap(block, bytes); }

  [[nodiscard]] bool do_is_equal(const memory_resource& other) const noexcept override { return this == &other; }
};

}  // namespace

std::pmr::memory_resource& huge_page_memory() {
  static HugePageMemory memory;  // it has no state
  return memory;
}

}  // namespace sette::os
