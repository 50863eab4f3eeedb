#include "protocol/training/data_file.hpp"

#include <filesystem>
#include <system_error>

#include "engine/util/error.hpp"
#include "engine/util/text.hpp"
#include "protocol/os/files.hpp"
#include "search/network/bytes.hpp"
#include "search/training/data_format.hpp"

namespace sette::training {
namespace {

std::string label_of(const std::string& path) { return "file '" + path + "'"; }

os::InputFile open_input(const std::string& path) {
  return in_context(label_of(path), [&] { return os::InputFile(path); });
}

// Opening a named pipe could block for good.
std::string unless_special(const std::string& path) {
  std::error_code unknown;
  if (std::filesystem::exists(path, unknown)) open_input(path);
  return path;
}

// Nothing if the file ends before the frame does.
std::optional<FrameHead> read_frame_head(const os::InputFile& file, std::uint64_t start) {
  if (start + kFrameHeadBytes > file.size()) return std::nullopt;
  const FrameHead head(file.read(start, kFrameHeadBytes));
  return start + kFrameHeadBytes + head.size > file.size() ? std::nullopt : std::optional(head);
}

std::string read_frame_body(const os::InputFile& file, std::uint64_t start, const FrameHead& head) {
  std::string body = file.read(start + kFrameHeadBytes, head.size);
  head.check(body);
  return body;
}

// Nothing if the frame is cut off, even where NULs at the end of the file stand in for the rest, as after a power cut.
// A whole frame may end in NULs too.
std::optional<FrameHead> read_head_unless_torn(const os::InputFile& file, std::uint64_t start,
                                               std::uint64_t nuls_start) {
  if (start + kFrameHeadBytes > nuls_start) return std::nullopt;
  const std::optional<FrameHead> head = read_frame_head(file, start);
  if (!head || start + kFrameHeadBytes + head->size <= nuls_start) return head;
  return search::checksum(file.read(start + kFrameHeadBytes, head->size)) == head->checksum ? head : std::nullopt;
}

// Whether the run that made the file ended before the header was whole.
bool has_torn_header(const os::InputFile& file, const std::string& header) {
  const std::uint64_t size = file.size_before_nuls();
  return size < header.size() && header.starts_with(file.read(0, size)) && file.read(0, header.size()) != header;
}

}  // namespace

DataFile::DataFile(std::string path, TornEnd torn_end, Check check) : path_(std::move(path)) {
  const os::InputFile file = open_input(path_);

  in_context(label_of(path_), [&] {
    check_signature(file.read(0, kSignatureBytes));
    const std::optional<FrameHead> head = read_frame_head(file, kSignatureBytes);
    if (!head) throw InputError("it is cut off in its header");
    variant_ = search::ByteReader(read_frame_body(file, kSignatureBytes, *head)).variant();
    starts_ = {kSignatureBytes + kFrameHeadBytes + head->size};
  });
  const std::uint64_t nuls_start = in_context(label_of(path_), [&] { return file.size_before_nuls(); });
  for (bool torn = false; !torn && whole_bytes() < file.size();) {
    in_context(label(games()), [&] {
      const std::optional<FrameHead> head = read_head_unless_torn(file, whole_bytes(), nuls_start);
      torn = !head;
      if (torn && torn_end == TornEnd::Refuse)
        throw InputError("it is cut off; run its sette selfplay again to mend it");
      if (!head) return;
      if (check == Check::Now) turns_ += read_game(read_frame_body(file, whole_bytes(), *head)).turns.size();
      starts_.push_back(whole_bytes() + kFrameHeadBytes + head->size);
    });
  }
}

TrainingGame DataFile::game(std::size_t index) const {
  const os::InputFile file = open_input(path_);
  return in_context(label(index), [&] {
    const FrameHead head(file.read(starts_.at(index), kFrameHeadBytes));
    return read_game(read_frame_body(file, starts_[index], head));
  });
}

std::string DataFile::label(std::size_t index) const { return label_of(path_) + ": game " + std::to_string(index + 1); }

DataWriter::DataWriter(const std::string& path, const NamedVariant& variant) : file_(unless_special(path), "process") {
  const std::string header = write_header(variant);
  if (has_torn_header(open_input(path), header)) {
    file_.truncate(0);
    file_.append(header);
    return;
  }
  const DataFile stored(path, DataFile::TornEnd::Ignore);
  if (stored.variant().definition != variant.definition) {
    file_.fail("its games are of a different variant, named " + quote(stored.variant().name) + "; choose another file");
  }
  file_.truncate(stored.whole_bytes());
  games_ = stored.games();
}

void DataWriter::append(const TrainingGame& game) {
  file_.append(write_game(game));
  ++games_;
}

}  // namespace sette::training
