#pragma once

#include <string>

#include "protocol/uci/options.hpp"

namespace sette::uci {

// Sets options from a file of `name = value` lines. Throws InputError, naming the file and the line.
void apply_options_file(Options& options, const std::string& path);

}  // namespace sette::uci
