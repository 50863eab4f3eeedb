// The GUI's own files. Both functions throw InputError with the path and the cause.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace sette::gui {

// The whole of it, or its last bytes.
std::string read_file(const std::filesystem::path& path, std::uintmax_t max_bytes = std::uintmax_t{64} << 20);

// A reader finds the old contents or the new, never a part.
void replace_file(const std::filesystem::path& path, std::string_view contents);

}  // namespace sette::gui
