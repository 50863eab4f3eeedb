#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace sette::match {

// In hexadecimal, as sha256sum prints it.
std::string sha256(std::string_view bytes);
// Throws InputError if the file cannot be read.
std::string sha256_of_file(const std::filesystem::path& path);

}  // namespace sette::match
