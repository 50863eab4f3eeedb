#include "protocol/cli/subcommand.hpp"

#include <boost/program_options/parsers.hpp>

#include <iostream>

#include "engine/error.hpp"
#include "engine/text.hpp"
#include "protocol/uci/options_file.hpp"

namespace sette::cli {

std::optional<po::variables_map> parse_flags(const Arguments& arguments, std::string_view usage,
                                             po::options_description flags) {
  flags.add_options()("help,h", "print this help");
  // No abbreviations: a later flag could make one ambiguous, and break a script.
  constexpr int kStyle = po::command_line_style::default_style & ~po::command_line_style::allow_guessing;
  const po::parsed_options parsed = po::command_line_parser(arguments).options(flags).style(kStyle).run();
  const Arguments stray = po::collect_unrecognized(parsed.options, po::include_positional);
  if (!stray.empty()) throw InputError("unexpected argument " + quote(stray.front()));
  po::variables_map values;
  po::store(parsed, values);
  if (!values.contains("help")) return values;
  std::cout << usage << "\n" << flags;
  return std::nullopt;
}

po::options_description engine_flags() {
  po::options_description flags("Flags", 100);
  flags.add_options()("options", po::value<std::string>()->value_name("FILE"),
                      "set options at the start, from lines of name = value");
  flags.add_options()("cpu", po::value<std::string>()->value_name("auto|plain"),
                      "plain leaves AVX2 and BMI2 unused; the results are the same");
  return flags;
}

void apply_engine_flags(const po::variables_map& flags, uci::Engine& engine) {
  if (flags.contains("options")) uci::apply_options_file(engine.options, flags["options"].as<std::string>());
  if (flags.contains("cpu")) engine.options.set("CPU", flags["cpu"].as<std::string>());
}

}  // namespace sette::cli
