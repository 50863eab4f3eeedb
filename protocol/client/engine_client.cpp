#include "protocol/client/engine_client.hpp"

#include <algorithm>

#include "engine/util/error.hpp"
#include "engine/util/text.hpp"
#include "protocol/client/engine_fault.hpp"
#include "protocol/wire/command_writer.hpp"

namespace sette::client {
namespace {

bool sets(const EngineConfig& config, std::string_view name) {
  return std::ranges::any_of(config.options, [&](const wire::SetOption& o) { return same_word(o.name, name); });
}

}  // namespace

EngineClient::EngineClient(const EngineConfig& config, const std::atomic<bool>& cancel, LinePipe::LineLogger logger)
    : config_(config), pipe_(config.command, cancel, std::move(logger)) {
  try {
    handshake();
    for (const wire::SetOption& option : config.options) set_option(option);
  } catch (const EngineFault& fault) {
    throw InputError(std::string("it did not start: ") + fault.what());
  }
}

void EngineClient::handshake() {
  pipe_.send("uci");
  Deadline deadline(config_.startup);
  for (std::string line; !wire::Words(line).accept("uciok"); line = receive(deadline, "uciok")) {
    if (std::optional<wire::OptionSpec> spec = wire::read_option(line)) options_.push_back(std::move(*spec));
    if (wire::Words words(line); words.accept("id") && words.accept("name")) name_ = wire::printable(words.rest());
  }
}

void EngineClient::set_option(const wire::SetOption& wanted) {
  const wire::OptionSpec* spec = option(wanted.name);
  if (spec == nullptr) throw InputError("it declares no option " + quote(wanted.name));
  in_context("it refuses the value of option " + quote(spec->name), [&] {
    const bool list_is_stale = same_word(spec->name, "UCI_Variant") && sets(config_, "VariantPath");
    if (!list_is_stale) wire::check_value(*spec, wanted.value);
    pipe_.send(wire::write_setoption({spec->name, wanted.value}));
    if (const std::optional<std::string> complaint = synchronise()) throw InputError(*complaint);
  });
}

void EngineClient::new_game(std::optional<std::uint64_t> seed) {
  const wire::OptionSpec* spec = option("Seed");
  if (seed && spec != nullptr && !sets(config_, "Seed")) {
    const std::int64_t max = spec->type == wire::OptionType::Spin ? spec->max : INT32_MAX;
    pipe_.send(wire::write_setoption({spec->name, wire::write_seed(*seed, spec->min, max)}));
  }
  pipe_.send("ucinewgame");
  synchronise();
}

std::optional<Answer> EngineClient::think(const wire::Position& position, const wire::Go& go, Clock::duration timeout,
                                          const std::function<void(std::string_view)>& listen) {
  return think(wire::write_position(position), go, timeout, listen);
}

std::optional<Answer> EngineClient::think(std::string_view position_command, const wire::Go& go,
                                          Clock::duration timeout,
                                          const std::function<void(std::string_view)>& listen) {
  pipe_.send(position_command);
  pipe_.send("isready");  // a `bestmove` before its answer is left over from an earlier search
  pipe_.send(wire::write_go(go));
  Deadline deadline(timeout);
  Answer answer;
  bool ready = false;
  while (const std::optional<std::string> line = pipe_.receive(deadline)) {
    wire::Words words(*line);
    if (const std::optional<std::string> cause = wire::read_error(*line)) {
      if (answer.complaint.empty()) answer.complaint = *cause;
    } else if (!ready) {
      ready = words.accept("readyok");
    } else if (words.accept("bestmove")) {
      answer.move = words.take();
      answer.time = deadline.elapsed();
      return answer;
    } else {
      wire::read_info(*line, answer.info);
      if (listen) listen(*line);
    }
  }
  return std::nullopt;
}

void EngineClient::stop_pondering() {
  if (!ponders(config_)) return;
  pipe_.send("stop");
  synchronise();
}

void EngineClient::quit() {
  pipe_.send("quit");
  pipe_.finish(Milliseconds{500});
}

std::optional<std::string> EngineClient::synchronise() {
  pipe_.send("isready");
  Deadline deadline(config_.startup);
  std::optional<std::string> complaint;
  for (std::string line; !wire::Words(line).accept("readyok"); line = receive(deadline, "readyok")) {
    if (!complaint) complaint = wire::read_error(line);
  }
  return complaint;
}

std::string EngineClient::receive(Deadline& deadline, std::string_view awaited) {
  if (std::optional<std::string> line = pipe_.receive(deadline)) return *line;
  throw EngineFault(EngineFault::Kind::Hang, "it sent no " + std::string(awaited) + " within " +
                                                 std::to_string(config_.startup.count()) + " ms");
}

}  // namespace sette::client
