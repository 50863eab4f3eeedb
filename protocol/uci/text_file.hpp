#pragma once

#include <cstddef>
#include <string>

namespace sette::uci {

// The bytes of a settings file of bounded size. Throws InputError with the cause; the caller adds the path.
std::string read_text_file(const std::string& path, std::size_t max_mebibytes = 1);

}  // namespace sette::uci
