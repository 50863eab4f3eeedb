#include "protocol/os/memory.hpp"

#include <new>

#include "protocol/os/pages.hpp"

namespace sette::os {
namespace {

class HugePageMemory final : public std::pmr::memory_resource {
  void* do_allocate(std::size_t bytes, std::size_t /*alignment*/) override {
    // A system that overcommits would map more than it has, and kill the engine in mid-search.
    void* block = bytes <= physical_memory().value_or(bytes) ? map_pages(bytes) : nullptr;
    if (block == nullptr) throw std::bad_alloc();
    return block;
  }

  void do_deallocate(void* block, std::size_t bytes, std::size_t /*alignment*/) override { unmap_pages(block, bytes); }

  [[nodiscard]] bool do_is_equal(const memory_resource& other) const noexcept override { return this == &other; }
};

}  // namespace

std::pmr::memory_resource& huge_page_memory() {
  static HugePageMemory memory;  // it has no state
  return memory;
}

}  // namespace sette::os
