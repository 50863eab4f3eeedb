#include "engine/util/error.hpp"
#include "protocol/cli/flags.hpp"
#include "protocol/cli/subcommand.hpp"
#include "protocol/client/engine_fault.hpp"
#include "protocol/gui/http/http_server.hpp"
#include "protocol/os/environment.hpp"
#include "protocol/os/platform.hpp"
#include "protocol/os/process.hpp"
#include "protocol/os/signals.hpp"
#include "protocol/os/standard_streams.hpp"
#include "protocol/uci/position_state.hpp"

namespace sette::cli {
namespace {

constexpr const char* kGuiUsage = R"(Usage: sette gui [FLAGS]

Opens a board in the browser: play, learn, study, or get advice beside a real board. Ctrl-C ends it.
)";
constexpr const char* kStateHelp = os::kWindows ? R"(where games and set-ups are kept (%LOCALAPPDATA%\sette))"
                                                : "where games and set-ups are kept (~/.local/state/sette)";
constexpr int kDefaultPort = 7077;

std::filesystem::path state_folder(const Flags& flags) {
  if (const auto given = flags.text("state")) return *given;
  if (const auto usual = os::default_state_folder()) return *usual;
  const std::string variable = os::kWindows ? "LOCALAPPDATA" : "HOME";
  throw InputError(variable + " is not set, so name a folder for the games with --state");
}

void serve_gui(const Flags& flags, const std::atomic<bool>& stop) {
  const Catalogue catalogue = uci::read_catalogue(flags.text("variant-path").value_or(""));
  gui::HttpServer server(flags.text("listen"), static_cast<int>(flags.number("port", 0, 65535).value_or(kDefaultPort)));
  gui::DiskStorage storage = in_context("--state", [&] { return gui::DiskStorage(state_folder(flags)); });
  const gui::EngineRegistry registry(flags.words("engine"), os::own_program().string(), storage.path_of("variants"),
                                     stop);
  gui::DesktopGui desktop(catalogue, storage, registry, server.public_origin(), stop);
  for (const std::string& link : server.links()) os::write_line("Sette's board is at " + link);
  if (!flags.has("no-browser")) os::open_browser(server.links().back());
  server.serve(desktop, stop);
}

}  // namespace

int run_gui(const Arguments& arguments) {
  Flags flags(kGuiUsage);
  flags.add_value("engine", "COMMAND", "another engine to play; may be given several times")
      .add_value("variant-path", "FILE", "an INI file of more variants")
      .add_value("port", "N", "the port (7077), or 0 for any that is free")
      .add_value("listen", "ADDRESS", "serve other devices too, such as a phone, which need the printed link")
      .add_value("state", "FOLDER", kStateHelp)
      .add_switch("no-browser", "only print the link");
  if (!flags.parse(arguments)) return 0;
  try {
    serve_gui(flags, os::catch_interrupts());
  } catch (const client::Cancelled&) {
    return os::interrupt_status();
  }
  return 0;
}

}  // namespace sette::cli
