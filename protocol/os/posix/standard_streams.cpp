#include "protocol/os/standard_streams.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <iostream>
#include <string>

#include "engine/util/error.hpp"

namespace sette::os {
namespace {

// Some clients hand over pipes that do not block.
bool worth_retrying(int descriptor, int event) {
  if (errno != EAGAIN) return errno == EINTR;
  pollfd wanted{descriptor, static_cast<decltype(pollfd::events)>(event), 0};
  poll(&wanted, 1, -1);
  return true;
}

bool is_open_as(const std::filesystem::path& file, int descriptor) {
  struct stat named{};
  struct stat opened{};
  return stat(file.c_str(), &named) == 0 && fstat(descriptor, &opened) == 0 && named.st_dev == opened.st_dev &&
         named.st_ino == opened.st_ino;
}

}  // namespace

void reserve_standard_streams() {
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    const int wrong_way = stream == STDIN_FILENO ? O_WRONLY : O_RDONLY;
    if (fcntl(stream, F_GETFD) < 0 && open("/dev/null", wrong_way) != stream)
      throw InputError("a standard stream is closed, and /dev/null cannot take its place: " + system_message());
  }
}

void write_line(std::string_view line) { write_text(std::string(line) + '\n'); }

void write_text(std::string_view text) {
  for (std::string_view rest = text; !rest.empty();) {
    const ssize_t written = write(STDOUT_FILENO, rest.data(), rest.size());
    if (written >= 0) {
      rest.remove_prefix(static_cast<std::size_t>(written));
    } else if (!worth_retrying(STDOUT_FILENO, POLLOUT)) {
      const std::string cause = system_message();
      std::cerr << "sette: cannot write to standard output: " << cause << '\n';
      std::_Exit(EXIT_FAILURE);
    }
  }
}

bool write_status(std::string_view text) { return (std::cerr << text) || errno != EPIPE; }

bool prints_to(const std::filesystem::path& file) {
  return is_open_as(file, STDOUT_FILENO) || is_open_as(file, STDERR_FILENO);
}

bool output_is_terminal() { return isatty(STDOUT_FILENO) != 0; }

bool status_is_terminal() { return isatty(STDERR_FILENO) != 0; }

std::optional<std::size_t> terminal_width() {
  winsize size{};
  const bool known = ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 1;
  return known ? std::optional<std::size_t>(size.ws_col) : std::nullopt;
}

std::string_view StandardInput::read() {
  while (true) {
    const ssize_t size = ::read(STDIN_FILENO, buffer_.data(), buffer_.size());
    if (size >= 0) return {buffer_.data(), static_cast<std::size_t>(size)};
    if (!worth_retrying(STDIN_FILENO, POLLIN)) return {};
  }
}

}  // namespace sette::os
