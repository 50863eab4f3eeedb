#include "protocol/match/records/record_file.hpp"

#include <fcntl.h>
#include <sys/file.h>

#include <array>
#include <filesystem>
#include <fstream>

#include "engine/util/error.hpp"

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
  constexpr std::string_view kMark = "\xEF\xBB\xBF";
  if (line.size() > kMaxRecordBytes) throw InputError("it is longer than 16 MiB");
  if (line.starts_with("\xFF\xFE") || line.starts_with("\xFE\xFF")) throw InputError("it is UTF-16; save it as UTF-8");
  if (line.starts_with(kMark)) line.remove_prefix(kMark.size());
  return line.find_first_not_of(" \t\r") == std::string_view::npos ? "" : line;
}

// A write that was cut short leaves the start of a record. Anything else is somebody's data.
bool could_be_torn(std::string_view line) { return line.starts_with(kRecordStart) || kRecordStart.starts_with(line); }

std::optional<GameRecord> read_unless_torn(std::string_view line, bool has_line_end) {
  try {
    return read_record(line);
  } catch (const NotARecord&) {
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
      const std::optional<GameRecord> record = text.empty() ? std::nullopt : read_unless_torn(text, !file.eof());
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

RecordFile::RecordFile(std::string path, const OnRecord& on_record)
    : path_(std::move(path)), file_(open(path_.c_str(), O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC, 0666)) {
  if (file_.get() < 0) fail(system_message());
  if (!std::filesystem::is_regular_file(path_)) return;  // a pipe or a device has nothing to resume
  if (flock(file_.get(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) fail("another match is writing to it");
  const FileEnd end = read_records(path_, on_record);
  if (end.torn && ftruncate(file_.get(), static_cast<off_t>(end.whole_bytes)) != 0) fail(system_message());
  if (end.line_is_open) write("\n");
}

void RecordFile::write(std::string_view bytes) {
  while (!bytes.empty() && write_fault_ == 0) {
    const ssize_t written = ::write(file_.get(), bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) write_fault_ = errno;
    if (written > 0) bytes.remove_prefix(static_cast<std::size_t>(written));
  }
  if (write_fault_ != 0) fail(system_message(write_fault_));
}

void RecordFile::fail(const std::string& cause) const { throw InputError("cannot write to '" + path_ + "': " + cause); }

}  // namespace sette::match
