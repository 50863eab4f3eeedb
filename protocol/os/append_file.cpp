#include "protocol/os/append_file.hpp"

#include <fcntl.h>
#include <unistd.h>

#include "engine/util/error.hpp"
#include "protocol/os/files.hpp"

namespace sette::os {

AppendFile::AppendFile(std::string path, std::string_view writer)
    : path_(std::move(path)), file_(open(path_.c_str(), O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC, 0666)) {
  if (file_.get() < 0) fail(system_message());
  regular_ = std::filesystem::is_regular_file(path_);
  if (regular_ && !try_lock(file_)) fail(std::string("another ").append(writer).append(" is writing to it"));
}

void AppendFile::append(std::string_view bytes) {
  while (!bytes.empty() && write_error_ == 0) {
    const ssize_t written = write(file_.get(), bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) write_error_ = errno;
    if (written > 0) bytes.remove_prefix(static_cast<std::size_t>(written));
  }
  if (write_error_ != 0) fail(system_message(write_error_));
}

void AppendFile::truncate(std::uint64_t size) {
  if (ftruncate(file_.get(), static_cast<off_t>(size)) != 0) fail(system_message());
}

void AppendFile::fail(const std::string& cause) const { throw InputError("cannot write to '" + path_ + "': " + cause); }

}  // namespace sette::os
