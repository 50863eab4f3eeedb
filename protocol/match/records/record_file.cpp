#include "protocol/match/records/record_file.hpp"

#include <array>
#include <fstream>

#include "engine/util/error.hpp"
#include "engine/util/text_file.hpp"

namespace sette::match {
namespace {

constexpr std::size_t kMaxRecordBytes = std::size_t{16} << 20;  // twice what the longest game of any variant needs

// Reads up to a line end, which it leaves out, but no further than just past the longest record.
bool read_line(std::istream& file, std::string& line) {
  std::array<char, 1 << 12> piece{};
  line.clear();
  while (line.size() <= kMaxRecordBytes && file.peek() != '\n' && file.get(piece.data(), piece.size()))
    line.append(piece.data(), static_cast<std::size_t>(file.gcount()));
  file.ignore();
  return file.good() || (!file.bad() && !line.empty());
}

// Editors put a byte-order mark at the start, and joined files have one inside too.
std::string_view without_padding(std::string_view line) {
  if (line.size() > kMaxRecordBytes) throw InputError("it is longer than 16 MiB");
  if (is_utf16(line)) throw InputError("it is UTF-16; save it as UTF-8");
  line = without_byte_order_mark(line);
  return line.find_first_not_of(" \t\r") == std::string_view::npos ? "" : line;
}

// A write that was cut short leaves the start of a record. Anything else is somebody's data.
bool could_be_torn(std::string_view line) {
  return line.starts_with(referee::kRecordStart) || referee::kRecordStart.starts_with(line);
}

std::optional<referee::GameRecord> read_unless_torn(std::string_view line, bool has_line_end) {
  try {
    return referee::read_record(line);
  } catch (const referee::NotARecord&) {
    if (has_line_end || !could_be_torn(line)) throw;
    return std::nullopt;
  }
}

}  // namespace

FileEnd read_records(const std::string& path, const OnRecord& on_record) {
  const std::string label = "file '" + path + "'";
  std::ifstream file(path, std::ios::binary);
  if (!file) throw InputError(label + ": " + system_message());
  FileEnd end;
  std::string line;
  for (std::uint64_t number = 1; read_line(file, line); ++number) {
    in_context(label + ": line " + std::to_string(number), [&] {
      const std::string_view text = without_padding(line);
      const std::optional<referee::GameRecord> record =
          text.empty() ? std::nullopt : read_unless_torn(text, !file.eof());
      if (record) on_record(*record);
      end.torn = !record && !text.empty();
    });
    if (end.torn) break;
    end.line_is_open = file.eof();
    end.whole_bytes += line.size() + (end.line_is_open ? 0 : 1);
  }
  if (file.bad()) throw InputError(label + ": " + system_message());
  return end;
}

RecordFile::RecordFile(const std::string& path, const OnRecord& on_record) : file_(path, "match") {
  if (!file_.is_regular()) return;
  const FileEnd end = read_records(path, on_record);
  if (end.torn) file_.truncate(end.whole_bytes);
  if (end.line_is_open) file_.append("\n");
}

}  // namespace sette::match
