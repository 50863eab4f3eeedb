// The program sette-gui, which `sette gui` starts.
#include <fcntl.h>

#include <cstdlib>

#include "engine/util/error.hpp"
#include "protocol/cli/flags.hpp"
#include "protocol/cli/program.hpp"
#include "protocol/client/engine_fault.hpp"
#include "protocol/gui/http/http_server.hpp"
#include "protocol/os/process.hpp"
#include "protocol/os/signals.hpp"
#include "protocol/os/standard_streams.hpp"
#include "protocol/uci/position_state.hpp"

namespace sette::cli {
namespace {

constexpr const char* kGuiUsage = R"(Usage: sette gui [FLAGS]

Opens a board in the browser: play, learn, study, or get advice beside a real board. Ctrl-C ends it.
)";
constexpr int kDefaultPort = 7077;

std::filesystem::path state_folder(const Flags& flags) {
  if (const auto given = flags.text("state")) return *given;
  for (const auto& [variable, below] : {std::pair{"XDG_STATE_HOME", "sette"}, {"HOME", ".local/state/sette"}}) {
    const char* folder = std::getenv(variable);  // NOLINT(concurrency-mt-unsafe): nothing here sets the environment
    if (folder != nullptr && *folder != '\0') return std::filesystem::path(folder) / below;
  }
  throw InputError("HOME is not set, so name a folder for the games with --state");
}

// The browser gets a process group of its own, so that it outlasts Ctrl-C.
void open_browser(const std::string& link) {
  const match::Descriptor nowhere(open("/dev/null", O_RDWR | O_CLOEXEC));
  for (const char* opener : {"xdg-open", "wslview", "sensible-browser"}) {
    const std::optional<std::filesystem::path> program = match::find_on_path(opener);
    if (!program) continue;
    try {
      match::spawn({*program, {link}, {}}, {nowhere.get(), nowhere.get(), nowhere.get()});
      return;
    } catch (const InputError&) {
      continue;  // if none starts, the link has been printed all the same
    }
  }
}

void serve_gui(const Flags& flags, const std::atomic<bool>& stop) {
  const Catalogue catalogue = uci::read_catalogue(flags.text("variant-path").value_or(""));
  gui::HttpServer site(flags.text("listen"), static_cast<int>(flags.number("port", 0, 65535).value_or(kDefaultPort)));
  const gui::EngineRegistry registry(flags.words("engine"), own_program().replace_filename("sette"), stop);
  const gui::GameStore store = in_context("--state", [&] { return gui::GameStore(state_folder(flags)); });
  gui::SavedSetups setups(state_folder(flags));
  gui::SessionManager host(registry, store);
  gui::Analyst analyst(registry, stop);
  for (const std::string& link : site.links()) write_line("Sette's board is at " + link);
  if (!flags.has("no-browser")) open_browser(site.links().back());
  site.serve({catalogue, registry, store, setups, host, analyst}, stop);
}

int run_server(const Arguments& arguments) {
  Flags flags(kGuiUsage);
  flags.add_value("engine", "COMMAND", "another engine to play; may be given several times")
      .add_value("variant-path", "FILE", "an INI file of more variants")
      .add_value("port", "N", "the port (7077), or 0 for any that is free")
      .add_value("listen", "ADDRESS", "serve other devices too, such as a phone, which need the printed link")
      .add_value("state", "FOLDER", "where games and set-ups are kept (~/.local/state/sette)")
      .add_switch("no-browser", "only print the link");
  if (!flags.parse(arguments)) return 0;
  try {
    serve_gui(flags, catch_interrupts());
  } catch (const match::Cancelled&) {
    return interrupt_status();
  }
  return 0;
}

}  // namespace
}  // namespace sette::cli

int main(int argc, char** argv) { return sette::cli::run_program(sette::cli::run_server, {argv + 1, argv + argc}); }
