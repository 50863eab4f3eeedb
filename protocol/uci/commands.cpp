#include "protocol/uci/commands.hpp"

#include <algorithm>
#include <array>

#include "engine/util/error.hpp"
#include "engine/util/text.hpp"
#include "protocol/uci/analysis.hpp"
#include "protocol/uci/go.hpp"
#include "protocol/uci/query.hpp"
#include "protocol/uci/version.hpp"
#include "protocol/wire/commands.hpp"

namespace sette::uci {
namespace {

struct Call {
  Engine& engine;
  CommandQueue& queue;
  wire::Words arguments;
};

void introduce(Engine& engine, std::string_view last_line) {
  engine.console.send("id name " + std::string(kNameAndVersion));
  engine.console.send("id author the Sette developers");
  for (const wire::OptionSpec& spec : engine.options.specs()) engine.console.send(wire::write_option(spec));
  engine.console.send(last_line);
}

void on_uci(const Call& call) { introduce(call.engine, "uciok"); }
void on_ugi(const Call& call) { introduce(call.engine, "ugiok"); }
void on_isready(const Call& call) { call.engine.console.send("readyok"); }
void on_position(const Call& call) { call.engine.position.set_position(call.arguments.rest()); }
void on_moves(const Call& call) { call.engine.position.play(call.arguments.rest()); }
void on_bench(const Call& call) {
  call.arguments.require_end();
  run_bench(call.engine);
}
void on_stop_or_quit(const Call& /*call*/) {}  // the queue has acted on it
void on_help(const Call& call);

void on_setoption(const Call& call) {
  const wire::SetOption option = wire::read_setoption(call.arguments);
  call.engine.options.set(option.name, option.value);
}

void on_newgame(const Call& call) {
  call.engine.position.new_game();
  call.engine.player.new_game();
}

void on_go(const Call& call) {
  if (wire::is_perft(call.arguments)) {
    run_perft(call.engine, call.arguments);
  } else {
    run_search(call.engine, call.queue, call.arguments);
  }
}

void on_query(const Call& call) {
  Engine& engine = call.engine;
  engine.console.send(wire::write_response(answer_query(engine.position.game(), engine.player, call.arguments.rest())));
}

void on_d(const Call& call) {
  const Game& game = call.engine.position.game();
  for (const std::string& line : game.diagram()) call.engine.console.send(line);
  call.engine.console.send("FEN: " + game.fen(std::nullopt));
}

void on_eval(const Call& call) {
  call.arguments.require_end();
  Engine& engine = call.engine;
  for (const std::string& line : write_evaluation(engine.position.game_to_play(), engine.player))
    engine.console.send(line);
}

struct Command {
  std::string_view name;
  void (*handler)(const Call&);
  std::string_view help;
};

constexpr std::array kCommands{
    Command{"uci", on_uci, "names the engine and lists its options"},
    Command{"ugi", on_ugi, "the same, in the game-neutral dialect"},
    Command{"isready", on_isready, "answers readyok"},
    Command{"setoption", on_setoption, "name N value V: sets an option"},
    Command{"ucinewgame", on_newgame, "starts a new game"},
    Command{"uginewgame", on_newgame, "the same"},
    Command{"position", on_position, "startpos|fen F [moves ...]: sets the position; a set-up is a move, or ?"},
    Command{"moves", on_moves, "M...: plays further moves"},
    Command{"go", on_go, "[movetime MS|nodes N|depth N|mate N|wtime MS btime MS|infinite|perft N]: searches"},
    Command{"stop", on_stop_or_quit, "ends the search"},
    Command{"query", on_query,
            "p1turn|turn|gameover|result|moves|fen [N]|history [N]|odds M [learned]|belief [N]|stats: asks the engine"},
    Command{"d", on_d, "draws the position"},
    Command{"eval", on_eval, "prints the policy and the value, with no search"},
    Command{"bench", on_bench, "searches fixed positions"},
    Command{"help", on_help, "prints this"},
    Command{"quit", on_stop_or_quit, "exits"},
};

void on_help(const Call& call) {
  constexpr std::size_t kColumn = 12;
  for (const Command& command : kCommands) {
    std::string line = "  " + std::string(command.name);
    line.resize(2 + kColumn, ' ');
    call.engine.console.send(line.append(command.help));
  }
}

void dispatch(std::string_view name, const Call& call) {
  const auto command = std::ranges::find(kCommands, lower(name), &Command::name);
  if (command == kCommands.end()) throw InputError("unknown command " + quote(name) + "; try help");
  command->handler(call);
}

// A client that waits for an answer must get one, and a position that was not set must not be played from.
void clean_up_refusal(std::string_view name, const Call& call) {
  if (name == "query") call.engine.console.send("response error");
  if (name == "go" && !wire::is_perft(call.arguments)) call.engine.console.send(wire::write_bestmove(wire::kNoMove));
  if (name == "position" || name == "moves") call.engine.position.invalidate();
}

// Sette's own commands are left out, or a misspelt `position` would have its `moves` played on the old position.
bool is_standard_command(std::string_view word) {
  constexpr std::array<std::string_view, 14> kNames{"uci",        "ugi",      "isready",  "setoption", "ucinewgame",
                                                    "uginewgame", "position", "go",       "stop",      "query",
                                                    "quit",       "debug",    "register", "ponderhit"};
  return std::ranges::count(kNames, word) > 0;
}

}  // namespace

void skip_unknown_words(wire::Line& line, Console& console) {
  wire::Words words(line.text);
  const std::string first = lower(words.peek());
  if (line.too_long || is_standard_command(first) || std::ranges::count(kCommands, first, &Command::name) > 0) return;
  std::vector<std::string> unknown;
  while (!words.done() && !is_standard_command(words.peek())) unknown.emplace_back(words.take());
  if (words.done()) return;
  console.send(wire::write_skipped(unknown));
  line.text = std::string(words.rest());
}

void execute(const wire::Line& line, Engine& engine, CommandQueue& queue) {
  Call call{engine, queue, wire::Words(line.text)};
  const std::string_view word = call.arguments.take();
  const std::string name = lower(word);
  try {
    if (line.too_long) throw InputError("the line that starts " + quote(line.text) + " is longer than 1 MiB");
    dispatch(word, call);
  } catch (const std::exception& error) {
    engine.console.send(wire::write_error(error.what()));
    clean_up_refusal(name, call);
  }
}

}  // namespace sette::uci
