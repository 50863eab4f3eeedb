#include "protocol/match/records/pgn_file.hpp"

#include <filesystem>

#include "engine/util/text_file.hpp"
#include "protocol/os/files.hpp"
#include "protocol/referee/pgn/lexer.hpp"
#include "protocol/referee/pgn/writer.hpp"

namespace sette::match {
namespace {

// If this fails, so does the opening of the file, which says why.
std::string with_folder_made(const std::string& path) {
  std::error_code unknown;
  std::filesystem::create_directories(std::filesystem::path(path).parent_path(), unknown);
  return path;
}

}  // namespace

PgnFile::PgnFile(PgnSettings settings, bool resumes)
    : settings_(std::move(settings)), file_(with_folder_made(settings_.path), "match") {
  if (!file_.is_regular()) return;
  const os::InputFile old = in_context("file '" + settings_.path + "'", [&] { return os::InputFile(settings_.path); });
  if (old.size() == 0) return;
  const std::string start = old.read(0, std::size_t{1} << 16);
  if (is_utf16(start) || !pgn::starts_with_tag(start)) file_.fail("it holds something other than PGN in UTF-8");
  if (!settings_.append && !resumes) {
    file_.truncate(0);
  } else if (old.read(old.size() - 1, 1) != "\n") {
    file_.append("\n\n");
  }
}

void PgnFile::append(referee::GameRecord record) {
  record.tags = settings_.tags;
  for (std::vector<referee::Turn>* turns : {&record.setups, &record.moves}) {
    for (referee::Turn& turn : *turns) {
      if (!settings_.nodes) turn.info.nodes.reset();
      if (settings_.minimal) turn = {turn.seat, turn.token, {}, std::nullopt, {}};
    }
  }
  file_.append(pgn::write_game(record));
}

}  // namespace sette::match
