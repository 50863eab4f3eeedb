// Match records, PGN and backups, as `sette stats`, a resumed match and the GUI read them.
#include "engine/util/json.hpp"
#include "protocol/gui/session/view.hpp"
#include "protocol/gui/store/backup.hpp"
#include "protocol/match/records/identity.hpp"
#include "protocol/match/stats/summary.hpp"
#include "protocol/referee/pgn/reader.hpp"
#include "protocol/referee/pgn/writer.hpp"
#include "tests/fuzz/fuzz.hpp"
#include "tests/support/memory_storage.hpp"

namespace sette::fuzz {
namespace {

void report_on(const referee::GameRecord& record) {
  const std::string line = referee::write_record(record);
  require(referee::write_record(referee::read_record(line)) == line, "a record reads back as it was written");
  match::Summary summary;
  for (const std::string& name : match::engine_names_in(record.match)) summary.standings.enter(name);
  summary.standings.add(record, 0);
  for (const auto style : {match::Style::Text, match::Style::JsonLine}) match::write_summary(summary, style);
  match::parts_of(record.match);
  accepts(
      [&] { match::check_same_match(record.match, R"({"engines":[{"files":{"a":"b"}}],"seeded":false,"seed":"1"})"); });
}

void try_pgn(std::string_view input) {
  std::vector<referee::GameRecord> games;
  const NamedVariant standard = Catalogue().standard();
  accepts([&] { pgn::read_games(input, standard, [&](const referee::GameRecord& game) { games.push_back(game); }); });
  for (const referee::GameRecord& game : games) {
    pgn::read_games(pgn::write_game(game), standard, [&](const referee::GameRecord& again) {
      require(again.position() == game.position(), "a game's moves read back from PGN as they were written");
    });
  }
}

void try_backup(std::string_view input) {
  test::MemoryStorage storage;
  gui::GameStore store(storage);
  gui::SavedSetups setups(storage);
  if (!accepts([&] { gui::restore_backup(input, store, setups); })) {
    require(store.ids().empty() && setups.all().empty(), "a backup that is refused adds nothing");
    return;
  }
  const Json again = gui::restore_backup(gui::write_backup(store, setups), store, setups);
  require(again.at("games") == 0 && again.at("setups") == 0, "a backup adds nothing to where it came from");
}

}  // namespace

void try_input(std::string_view input) {
  try_backup(input);
  try_pgn(input);
  referee::GameRecord record;
  if (accepts([&] { record = referee::read_record(input); })) report_on(record);
  const bool is_the_guis = input.find("\"table\"") != std::string_view::npos;
  std::optional<gui::GameSession> session;
  if (!accepts([&] {
        session.emplace(is_the_guis ? gui::read_saved_game(input) : gui::open_record(input), Clock::time_point{});
      }) ||
      !session)
    return;
  require(gui::view_session(*session, {}).is_object(), "a game that opens can be shown");
  const gui::GameSession again(gui::read_saved_game(gui::write_saved_game(session->saved())), {});
  require(again.visible({}).position == session->visible({}).position, "a game that opens can be kept");
}

}  // namespace sette::fuzz
