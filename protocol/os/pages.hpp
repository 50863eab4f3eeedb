// Memory straight from the system.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

namespace sette::os {

// In bytes, if the system tells.
std::optional<std::uint64_t> physical_memory();

// Null if there are none to be had.
void* map_pages(std::size_t bytes);
void unmap_pages(void* block, std::size_t bytes);

}  // namespace sette::os
