// What each system does in its own way with a folder.
#pragma once

#include <filesystem>
#include <optional>

#include "protocol/os/descriptor.hpp"

namespace sette::os {

// Waits until a new file's entry in its folder is on the disk.
void sync_name(const std::filesystem::path& path);

// A lock that lasts as long as the descriptor, or nothing if another holds it. Throws InputError if the folder cannot
// be opened.
std::optional<Descriptor> try_lock_folder(const std::filesystem::path& folder);

}  // namespace sette::os
