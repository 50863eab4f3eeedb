#pragma once

#include <string>

namespace sette::uci {

// The bytes of a settings file of at most 1 MiB. Throws InputError with the cause; the caller adds the path.
std::string read_text_file(const std::string& path);

}  // namespace sette::uci
