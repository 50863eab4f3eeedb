#include "protocol/training/data_file.hpp"

#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <filesystem>
#include <system_error>

#include "engine/util/error.hpp"
#include "engine/util/text.hpp"
#include "search/network/bytes.hpp"
#include "search/training/data_format.hpp"

namespace sette::selfplay {
namespace {

std::string label_of(const std::string& path) { return "file '" + path + "'"; }

File open_regular(const std::string& path, const char* mode) {
  std::error_code unknown;
  const auto status = std::filesystem::status(path, unknown);
  if (exists(status) && !is_regular_file(status)) throw InputError(label_of(path) + ": it is not a regular file");
  File file(std::fopen(path.c_str(), mode));
  if (!file) throw InputError(label_of(path) + ": " + system_message());
  return file;
}

// Fewer at the end of the file.
std::string read_bytes(const File& file, std::uint64_t start, std::size_t size) {
  std::string bytes(size, '\0');
  const ssize_t got = pread(fileno(file.get()), bytes.data(), size, static_cast<off_t>(start));
  if (got < 0) throw InputError(system_message());
  bytes.resize(static_cast<std::size_t>(got));
  return bytes;
}

// Its body, or nothing if the file ends before the frame does.
std::optional<std::string> read_frame(const File& file, std::uint64_t start, std::uint64_t file_size) {
  if (start + kFrameHeadBytes > file_size) return std::nullopt;
  const FrameHead head(read_bytes(file, start, kFrameHeadBytes));
  if (start + kFrameHeadBytes + head.size > file_size) return std::nullopt;
  std::string body = read_bytes(file, start + kFrameHeadBytes, head.size);
  head.check(body);
  return body;
}

}  // namespace

DataFile::DataFile(std::string path, TornEnd torn_end) : path_(std::move(path)) {
  const File file = open_regular(path_, "rbe");
  const std::uint64_t size = std::filesystem::file_size(path_);
  in_context(label_of(path_), [&] {
    check_signature(read_bytes(file, 0, kSignatureBytes));
    const std::optional<std::string> header = read_frame(file, kSignatureBytes, size);
    if (!header) throw InputError("it is cut off in its header");
    variant_ = search::ByteReader(*header).variant();
    starts_ = {kSignatureBytes + kFrameHeadBytes + header->size()};
  });
  for (bool torn = false; !torn && whole_bytes() < size;) {
    in_context(label(games()), [&] {
      const std::optional<std::string> body = read_frame(file, whole_bytes(), size);
      torn = !body;
      if (torn && torn_end == TornEnd::Refuse)
        throw InputError("it is cut off; run its sette selfplay again to mend it");
      if (!body) return;
      turns_ += read_game(*body).turns.size();
      starts_.push_back(whole_bytes() + kFrameHeadBytes + body->size());
    });
  }
}

search::PlayedGame DataFile::game(std::size_t index) const {
  const File file = open_regular(path_, "rbe");
  return in_context(label(index), [&] {
    return read_game(read_bytes(file, starts_.at(index) + kFrameHeadBytes,
                                starts_.at(index + 1) - starts_[index] - kFrameHeadBytes));
  });
}

std::string DataFile::label(std::size_t index) const { return label_of(path_) + ": game " + std::to_string(index + 1); }

DataWriter::DataWriter(std::string path, const NamedVariant& variant)
    : path_(std::move(path)), file_(open_regular(path_, "a+be")) {
  if (flock(fileno(file_.get()), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
    fail("another process is writing to it");
  const std::string header = write_header(variant);
  const std::string start = read_bytes(file_, 0, header.size());
  if (start.size() < header.size() && header.starts_with(start)) {
    write(std::string_view(header).substr(start.size()));
    return;
  }
  const DataFile stored(path_, DataFile::TornEnd::Ignore);
  if (stored.variant().definition != variant.definition) {
    fail("its games are of a different variant, named " + quote(stored.variant().name) + "; choose another file");
  }
  cut_to(stored.whole_bytes());
  games_ = stored.games();
}

void DataWriter::append(const search::PlayedGame& game) {
  write(write_game(game));
  ++games_;
}

void DataWriter::write(std::string_view bytes) {
  if (std::fwrite(bytes.data(), 1, bytes.size(), file_.get()) != bytes.size() || std::fflush(file_.get()) != 0) {
    fail(system_message());
  }
}

void DataWriter::cut_to(std::uint64_t bytes) {
  if (ftruncate(fileno(file_.get()), static_cast<off_t>(bytes)) != 0) fail(system_message());
}

void DataWriter::fail(const std::string& cause) const { throw InputError("cannot write to '" + path_ + "': " + cause); }

}  // namespace sette::selfplay
