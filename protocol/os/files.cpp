#include "protocol/os/files.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include "engine/util/error.hpp"

namespace sette::os {

namespace fs = std::filesystem;

Descriptor::~Descriptor() {
  if (number_ >= 0) close(number_);
}

InputFile::InputFile(const fs::path& path) {
  std::error_code error;
  const bool regular = fs::is_regular_file(path, error);
  if (regular) size_ = fs::file_size(path, error);
  if (error) throw InputError(error.message());
  if (!regular) throw InputError("it is not a regular file");  // a pipe or a device might never end
  stream_.open(path, std::ios::binary);
  if (!stream_) throw InputError(system_message());
}

std::string InputFile::read(std::uint64_t start, std::size_t bytes) {
  std::string result(bytes, '\0');
  stream_.clear();
  stream_.seekg(static_cast<std::streamoff>(start)).read(result.data(), std::ssize(result));
  if (stream_.bad()) throw InputError(system_message());
  result.resize(static_cast<std::size_t>(stream_.gcount()));
  return result;
}

std::string read_file(const fs::path& path, std::size_t max_mebibytes) {
  InputFile file(path);
  if (file.size() > max_mebibytes << 20)
    throw InputError("it is larger than " + std::to_string(max_mebibytes) + " MiB");
  return file.read(0, file.size());
}

void replace_file(const fs::path& path, std::string_view contents) {
  const fs::path temporary = path.string() + '.' + std::to_string(getpid());
  std::ofstream file(temporary, std::ios::binary);
  file << contents;
  file.close();
  std::error_code error(file ? 0 : errno, std::generic_category());
  if (file) fs::rename(temporary, path, error);
  if (file && !error) return;
  const std::string cause = error.message();
  fs::remove(temporary, error);
  throw InputError("cannot write to '" + path.string() + "': " + cause);
}

void make_private_folder(const fs::path& folder) {
  std::error_code error;
  if (fs::create_directories(folder, error)) fs::permissions(folder, fs::perms::owner_all, error);
  if (error) throw InputError("cannot make the folder '" + folder.string() + "': " + error.message());
}

bool try_lock(const Descriptor& file) { return flock(file.get(), LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK; }

std::optional<Descriptor> try_lock_folder(const fs::path& folder) {
  Descriptor descriptor(open(folder.c_str(), O_RDONLY | O_CLOEXEC));
  if (descriptor.get() < 0) throw InputError("cannot open the folder '" + folder.string() + "': " + system_message());
  return try_lock(descriptor) ? std::optional(std::move(descriptor)) : std::nullopt;
}

}  // namespace sette::os
