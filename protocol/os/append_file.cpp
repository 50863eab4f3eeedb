#include "protocol/os/append_file.hpp"

#include "engine/util/error.hpp"
#include "protocol/os/folders.hpp"
#include "protocol/os/standard_streams.hpp"

namespace sette::os {

AppendFile::AppendFile(std::string path, std::string_view writer)
    : path_(std::move(path)), file_(path_, Descriptor::Mode::Append) {
  if (!file_.is_open()) fail(last_error().message());
  regular_ = file_.is_regular_file();
  if (!regular_) return;
  if (!file_.try_lock()) fail(std::string("another ").append(writer).append(" is writing to it"));
  if (prints_to(path_)) fail("standard output or standard error goes to the same file, and would damage it");
  sync_name(path_);
}

void AppendFile::append(std::string_view bytes) {
  if (!write_error_ && !file_.write_all(bytes)) write_error_ = last_error();
  if (write_error_) fail(write_error_.message());
  if (Clock::now() >= next_sync_) sync();
}

void AppendFile::sync() {
  constexpr Milliseconds kSyncInterval{1000};  // quick games end far more often than a disk can sync
  if (!file_.sync()) fail(last_error().message());
  next_sync_ = Clock::now() + kSyncInterval;
}

void AppendFile::truncate(std::uint64_t size) {
  if (!file_.truncate(size)) fail(last_error().message());
}

void AppendFile::fail(const std::string& cause) const { throw InputError("cannot write to '" + path_ + "': " + cause); }

}  // namespace sette::os
