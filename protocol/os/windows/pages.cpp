#include "protocol/os/pages.hpp"

#include "protocol/os/windows/win32.hpp"

namespace sette::os {

std::optional<std::uint64_t> physical_memory() {
  MEMORYSTATUSEX status{};
  status.dwLength = sizeof status;
  return GlobalMemoryStatusEx(&status) != 0 ? std::optional(status.ullTotalPhys) : std::nullopt;
}

// Large pages need a privilege that few users have.
void* map_pages(std::size_t bytes) { return VirtualAlloc(nullptr, bytes, MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE); }

void unmap_pages(void* block, std::size_t /*bytes*/) { VirtualFree(block, 0, MEM_RELEASE); }

}  // namespace sette::os
