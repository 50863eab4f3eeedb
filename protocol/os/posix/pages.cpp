#include "protocol/os/pages.hpp"

#include <sys/mman.h>
#include <unistd.h>

namespace sette::os {

std::optional<std::uint64_t> physical_memory() {
  const auto pages = sysconf(_SC_PHYS_PAGES);
  if (pages <= 0) return std::nullopt;
  return static_cast<std::uint64_t>(pages) * static_cast<std::uint64_t>(sysconf(_SC_PAGESIZE));
}

void* map_pages(std::size_t bytes) {
  void* block = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (block == MAP_FAILED) return nullptr;
#ifdef MADV_HUGEPAGE
  madvise(block, bytes, MADV_HUGEPAGE);  // only a hint, so a failure is harmless
#endif
  return block;
}

void unmap_pages(void* block, std::size_t bytes) { munmap(block, bytes); }

}  // namespace sette::os
