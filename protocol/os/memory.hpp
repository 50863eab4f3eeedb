#pragma once

#include <memory_resource>

namespace sette::os {

// For large blocks. It asks for huge pages, which speed up a search, and refuses more than the machine has.
std::pmr::memory_resource& huge_page_memory();

}  // namespace sette::os
