// The GUI's session as a WebAssembly module. One JSON text goes each way, in a call of either side to the other.
#include <cstdlib>
#include <memory>

#include "protocol/gui/browser/browser_gui.hpp"

// It is in session_library.js. Its result is from malloc.
extern "C" char* sette_call_host(const char* name, const char* arguments);

namespace sette::gui {
namespace {

Json call_host(const char* name, const Json& arguments) {
  const std::unique_ptr<char, decltype(&std::free)> text(sette_call_host(name, dump_json(arguments).c_str()),
                                                         std::free);
  return parse_own_json(text.get());
}

// A message with a `handshake` begins afresh from what is stored.
Json update_gui(const Json& message) {
  static std::unique_ptr<BrowserGui> gui;
  const Clock::time_point now{Milliseconds{field<std::int64_t>(message, "now")}};
  if (message.contains("handshake"))
    gui = std::make_unique<BrowserGui>(call_host, field<Transcript>(message, "handshake"), now);
  return gui->update(message, now);
}

}  // namespace
}  // namespace sette::gui

// The result stays valid until the next call.
extern "C" const char* sette_update(const char* message) {
  static std::string result;
  result = sette::dump_json(sette::gui::update_gui(sette::parse_own_json(message)));
  return result.c_str();
}
