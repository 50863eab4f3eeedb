#include "protocol/uci/serve.hpp"

#include <thread>

#include "protocol/uci/command_queue.hpp"
#include "protocol/uci/commands.hpp"
#include "protocol/wire/line_buffer.hpp"

namespace sette::uci {
namespace {

// Turns input into queued commands.
class CommandReader {
 public:
  explicit CommandReader(Console& console) : console_(console) {}

  // False after `quit`.
  bool feed(std::string_view bytes, CommandQueue& queue) {
    while (!bytes.empty()) {
      if (!post(buffer_.next(bytes), queue)) return false;
    }
    return true;
  }

  void finish(CommandQueue& queue) { post(buffer_.finish(), queue); }

 private:
  bool post(std::optional<wire::Line> line, CommandQueue& queue) {
    if (!line) return true;
    console_.log_received(line->text);
    skip_unknown_words(*line, console_);
    return queue.post(std::move(*line));
  }

  Console& console_;
  wire::LineBuffer buffer_;
};

void read_commands(const Read& read, Console& console, CommandQueue& queue) {
  CommandReader reader(console);
  for (std::string_view bytes = read(); !bytes.empty(); bytes = read()) {
    if (!reader.feed(bytes, queue)) return;
  }
  reader.finish(queue);
}

void execute_all(Engine& engine, CommandQueue& queue) {
  while (const std::optional<wire::Line> line = queue.take()) execute(*line, engine, queue);
}

}  // namespace

void serve(Engine& engine, const Read& read) {
  CommandQueue queue([&] { engine.console.send("readyok"); });
  const std::jthread worker([&] { execute_all(engine, queue); });
  read_commands(read, engine.console, queue);
  queue.close();
}

void serve_by_polling(Engine& engine, const Poll& poll) {
  constexpr Milliseconds kPollInterval{10};
  CommandReader reader(engine.console);
  bool open = true;
  Clock::time_point next_poll;
  CommandQueue::Poll read;
  CommandQueue queue([&] { engine.console.send("readyok"); }, [&](Milliseconds wait) { read(wait); });
  read = [&](Milliseconds wait) {
    const std::optional<std::string_view> bytes = poll(wait);
    if (open && !bytes) reader.finish(queue);
    open = open && bytes && reader.feed(*bytes, queue);
    if (!open) queue.close();
    next_poll = Clock::now() + kPollInterval;
  };
  engine.player.set_poll([&] {
    if (Clock::now() >= next_poll) read(Milliseconds{0});
  });
  execute_all(engine, queue);
  engine.player.set_poll({});
}

}  // namespace sette::uci
