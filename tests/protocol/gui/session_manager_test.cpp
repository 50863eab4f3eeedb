// The GUI with no thread, process, file or real clock, as a browser would run it.
#include "protocol/gui/session/session_manager.hpp"

#include <doctest/doctest.h>

#include "engine/util/json.hpp"
#include "tests/support/games.hpp"
#include "tests/support/memory_storage.hpp"

namespace sette::test {
namespace {

using namespace std::chrono_literals;

struct ScriptedEngines final : gui::PlayingEngines {
  [[nodiscard]] const std::vector<gui::EngineInfo>& list() const override { return known; }
  void start(gui::MoveRequest request) override { requests.push_back(std::move(request)); }
  std::optional<gui::MoveReply> take_reply() override { return std::exchange(reply, std::nullopt); }
  void cancel() override { ++cancels; }
  void quit() override { ++quits; }
  [[nodiscard]] std::string log_of(const std::string& /*game*/, Seat /*seat*/) const override { return ""; }

  void answer(const std::string& move) { reply = {move, {}, 0s, "", ""}; }

  std::vector<gui::EngineInfo> known{{"Script", {}}};
  std::vector<gui::MoveRequest> requests;
  std::optional<gui::MoveReply> reply;
  int cancels = 0;
  int quits = 0;
};

// A person as Blue against an engine, with ten seconds each and a second's pace. Both have set up.
struct TickedGame {
  TickedGame() {
    const Json settings =
        parse_json(R"({"mode": "play", "pace_ms": 1000, "clock": {"base_ms": 10000, "increment_ms": 0},
                                         "players": [{"name": "You"}, {"name": "It", "engine": "Script"}]})");
    manager.begin(gui::new_saved_game({catalogue().standard(), {}}, gui::read_settings(settings)));
    id = store.ids().at(0);
    enter(kBlue);
    tick(0s);
    engines.answer(kRed);
    tick(0s);
  }

  // How long after the start the next tick is due, or -1.
  std::int64_t tick(Milliseconds time) {
    const std::optional<Clock::time_point> next = manager.tick(Clock::time_point(time));
    return next ? std::chrono::floor<Milliseconds>(next->time_since_epoch()).count() : -1;
  }

  void enter(const std::string& token) {
    manager.change(id, [&](gui::GameSession& session) { session.enter(token); });
  }

  MemoryStorage storage;
  gui::GameStore store{storage};
  ScriptedEngines engines;
  gui::SessionManager manager{store, engines, {}};
  std::string id;
};

TEST_CASE_FIXTURE(TickedGame, "ticks alone run a person's clock out, store the loss and release the engines") {
  CHECK(tick(9999ms) == 10'000);
  CHECK_FALSE(manager.session(id).over());
  CHECK(tick(10s) == -1);
  CHECK(store.load(id).record.ending == "time");
  CHECK(store.load(id).record.leaders.winner() == 1U);
  CHECK(engines.quits == 1);
}

TEST_CASE_FIXTURE(TickedGame, "the GUI asks an engine after the pace, with its own view and the variant") {
  tick(3s);
  enter("c3e5");
  CHECK(tick(3s) == 4000);
  CHECK(engines.requests.size() == 1);
  tick(4s);
  const gui::SearchQuery& query = engines.requests.at(1).query;
  CHECK(query.position.moves == std::vector<std::string>{"?", kRed, "c3e5:lB"});
  CHECK(query.go.times[0] == 7000);
  CHECK(query.variant.definition == catalogue().standard().definition);
}

TEST_CASE_FIXTURE(TickedGame, "a take-back in the GUI cancels the engine's search, and its late reply is not played") {
  enter("c3e5");
  tick(1s);
  manager.change(id, [](gui::GameSession& session) { session.take_back(); });
  CHECK(engines.cancels == 1);
  engines.answer("g5e3");
  tick(2s);
  CHECK(manager.session(id).record().moves.empty());
  CHECK_FALSE(manager.session(id).engine_fault().has_value());
}

TEST_CASE_FIXTURE(TickedGame, "a pause in the GUI does not give an engine back the time that it has thought") {
  enter("c3e5");
  tick(1s);
  tick(5s);
  for (const bool paused : {true, false}) manager.change(id, [&](gui::GameSession& session) { session.pause(paused); });
  tick(5s);
  CHECK(engines.requests.back().query.go.times[1] == 6000);
  engines.answer("g5e3");
  tick(5s);
  CHECK(manager.state()["table"]["clocks"][1]["left_ms"].get<int>() == 6000);
}

TEST_CASE_FIXTURE(TickedGame, "a second GUI on the same storage opens the last game, with its clocks paused") {
  tick(3s);
  enter("c3e5");
  gui::SessionManager next(store, engines, {});
  CHECK_FALSE(next.tick(Clock::time_point(1h)).has_value());
  CHECK(next.state()["table"]["clocks"][0]["left_ms"].get<int>() == 7000);
}

}  // namespace
}  // namespace sette::test
