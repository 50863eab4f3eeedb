#pragma once

#include <boost/program_options/options_description.hpp>
#include <boost/program_options/variables_map.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "protocol/uci/engine.hpp"

namespace sette::cli {

namespace po = boost::program_options;

using Arguments = std::vector<std::string>;

// Each returns the exit status, or throws an error that is fit to show.
int run_protocol(const Arguments& arguments);
int run_bench(const Arguments& arguments);

// The usage text of the program as a whole.
std::string overview();

// Adds --help to the flags and parses the arguments. If that was asked for, prints it and returns nothing.
std::optional<po::variables_map> parse_flags(const Arguments& arguments, std::string_view usage,
                                             po::options_description flags);

// The flags of the commands that run the engine itself.
po::options_description engine_flags();
void apply_engine_flags(const po::variables_map& flags, uci::Engine& engine);

}  // namespace sette::cli
