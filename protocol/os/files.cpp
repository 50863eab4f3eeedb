#include "protocol/os/files.hpp"

#include <algorithm>
#include <thread>

#include "engine/util/error.hpp"
#include "engine/util/time.hpp"
#include "protocol/os/environment.hpp"
#include "protocol/os/folders.hpp"
#include "protocol/os/platform.hpp"

namespace sette::os {

namespace fs = std::filesystem;

namespace {

template <class Change>
std::error_code retried_while_in_use(const Change& change) {
  const Clock::time_point deadline = Clock::now() + std::chrono::seconds{3};
  while (true) {
    std::error_code error;
    change(error);
    const bool in_use = kWindows && (error == std::errc::permission_denied || error == std::errc::directory_not_empty);
    if (!in_use || Clock::now() >= deadline) return error;
    std::this_thread::sleep_for(Milliseconds{10});
  }
}

// Without the sync, a power cut could leave the file's next name on an empty file.
std::error_code write_to_disk(const fs::path& path, std::string_view contents) {
  const Descriptor file(path, Descriptor::Mode::Overwrite);
  return file.is_open() && file.write_all(contents) && file.sync() ? std::error_code() : last_error();
}

}  // namespace

InputFile::InputFile(const fs::path& path) {
  std::error_code error;
  const bool regular = fs::is_regular_file(path, error);
  if (regular) size_ = fs::file_size(path, error);
  if (error) throw InputError(error.message());
  if (!regular) throw InputError("it is not a regular file");  // a pipe or a device might never end
  file_ = Descriptor(path, Descriptor::Mode::Read);
  if (!file_.is_open()) throw InputError(last_error().message());
}

std::string InputFile::read(std::uint64_t start, std::size_t bytes) const {
  std::string result(bytes, '\0');
  for (std::size_t done = 0; done < result.size();) {
    const std::optional<std::size_t> size = file_.read_at(start + done, std::span(result).subspan(done));
    if (!size) throw InputError(last_error().message());
    if (*size == 0) result.resize(done);
    done += *size;
  }
  return result;
}

std::uint64_t InputFile::size_before_nuls() const {
  constexpr std::uint64_t kPiece = 1 << 16;
  for (std::uint64_t end = size_; end > 0;) {
    const std::uint64_t start = end - std::min(end, kPiece);
    const std::size_t last = read(start, end - start).find_last_not_of('\0');
    if (last != std::string::npos) return start + last + 1;
    end = start;
  }
  return 0;
}

std::string read_file(const fs::path& path, std::size_t max_mebibytes) {
  const InputFile file(path);
  check_size(file.size(), max_mebibytes);
  return file.read(0, file.size());
}

void replace_file(const fs::path& path, std::string_view contents) {
  const fs::path temporary = path.string() + '.' + std::to_string(process_id());
  std::error_code error = write_to_disk(temporary, contents);
  if (!error) error = rename_file(temporary, path);
  if (error) {
    std::error_code absent;
    fs::remove(temporary, absent);
    throw InputError("cannot write to '" + path.string() + "': " + error.message());
  }
  sync_name(path);
}

std::error_code rename_file(const fs::path& from, const fs::path& to) {
  return retried_while_in_use([&](std::error_code& error) { fs::rename(from, to, error); });
}

std::error_code remove_folder(const fs::path& folder) {
  return retried_while_in_use([&](std::error_code& error) { fs::remove_all(folder, error); });
}

void make_private_folder(const fs::path& folder) {
  std::error_code error;
  if (fs::create_directories(folder, error)) {
    fs::permissions(folder, fs::perms::owner_all, error);
    sync_name(folder);
  }
  if (error) throw InputError("cannot make the folder '" + folder.string() + "': " + error.message());
}

}  // namespace sette::os
