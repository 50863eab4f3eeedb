#include "protocol/uci/serve.hpp"

#include <thread>

#include "protocol/uci/command_queue.hpp"
#include "protocol/uci/commands.hpp"
#include "protocol/wire/line_buffer.hpp"

namespace sette::uci {
namespace {

void read_commands(const Read& read, Console& console, Inbox& inbox) {
  const auto post = [&](std::optional<wire::Line> line) {
    if (!line) return true;
    console.log_received(line->text);
    return inbox.post(std::move(*line));
  };
  wire::LineBuffer buffer;
  for (std::string_view bytes = read(); !bytes.empty(); bytes = read()) {
    while (!bytes.empty()) {
      if (!post(buffer.next(bytes))) return;
    }
  }
  post(buffer.finish());
}

}  // namespace

void serve(Engine& engine, const Read& read) {
  Inbox inbox([&] { engine.console.send("readyok"); });
  const std::jthread worker([&] {
    while (const std::optional<wire::Line> line = inbox.take()) carry_out(*line, engine, inbox);
  });
  read_commands(read, engine.console, inbox);
  inbox.close();
}

}  // namespace sette::uci
