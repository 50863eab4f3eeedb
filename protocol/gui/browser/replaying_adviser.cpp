#include "protocol/gui/browser/replaying_adviser.hpp"

#include "protocol/wire/command_writer.hpp"

namespace sette::gui {

void ReplayingAdviser::replay(Json::array_t finished) {
  finished_ = std::move(finished);
  next_ = 0;
}

std::vector<wire::Variation> ReplayingAdviser::analyse(const SearchQuery& query, int lines) {
  wire::Ranking ranking;
  for (const std::string& line : run(query, lines, {wire::write_go(query.go)})) ranking.read(line);
  return ranking.lines();
}

std::string ReplayingAdviser::answer(const SearchQuery& query, int lines, const std::string& question) {
  std::vector<std::string> commands{"query " + question};
  if (query.go.nodes) commands.insert(commands.begin(), wire::write_go(query.go));
  return text_after("response", run(query, lines, commands));
}

Transcript ReplayingAdviser::run(const SearchQuery& query, int lines, const std::vector<std::string>& last_commands) {
  std::vector<std::string> commands;
  if (query.seed) commands = {wire::write_setoption({"Seed", wire::write_seed(*query.seed)}), "ucinewgame"};
  commands.push_back(wire::write_setoption({"MultiPV", std::to_string(lines)}));
  commands.push_back(wire::write_position(query.position));
  commands.insert(commands.end(), last_commands.begin(), last_commands.end());
  Json job = make_job(query.variant, {}, commands);
  job["live"] = query.go.move_time.has_value();
  if (next_ == finished_.size()) throw PendingJob{std::move(job)};
  const Json& finished = finished_[next_++];
  if (finished.at("job") != job) throw InputError("the game has moved on");
  auto transcript = field<Transcript>(finished, "transcript");
  check_transcript(transcript);
  return transcript;
}

}  // namespace sette::gui
