#include "protocol/cli/engine_flags.hpp"
#include "protocol/cli/subcommand.hpp"
#include "protocol/os/standard_streams.hpp"
#include "protocol/uci/serve.hpp"
#include "protocol/uci/version.hpp"

namespace sette::cli {

int run_protocol(const Arguments& arguments) {
  Flags flags(overview());
  add_engine_flags(flags);
  if (!flags.add_switch("version", "print the version").parse(arguments)) return 0;
  if (flags.has("version")) {
    os::write_line(uci::kNameAndVersion);
    return 0;
  }
  uci::Engine engine(os::write_line);
  apply_engine_flags(flags, engine);
  os::StandardInput input;
  uci::serve(engine, [&] { return input.read(); });
  return 0;
}

}  // namespace sette::cli
