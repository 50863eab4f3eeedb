// The streams carry bytes as they are, with no CR added. A console takes and gives UTF-16, whatever its code page.
#include "protocol/os/standard_streams.hpp"

#include <cstdlib>

#include "protocol/os/descriptor.hpp"
#include "protocol/os/windows/win32.hpp"

namespace sette::os {
namespace {

std::optional<DWORD> console_mode(HANDLE stream) {
  DWORD mode = 0;
  return GetConsoleMode(stream, &mode) != 0 ? std::optional(mode) : std::nullopt;
}

bool is_console(HANDLE stream) { return GetFileType(stream) == FILE_TYPE_CHAR && console_mode(stream); }

bool write_stream(HANDLE stream, std::string_view text) {
  if (!is_console(stream)) return write_bytes(stream, text);
  const std::wstring wide = to_utf16(text);
  DWORD written = 0;
  for (std::wstring_view rest = wide; !rest.empty(); rest.remove_prefix(written)) {
    if (WriteConsoleW(stream, rest.data(), one_transfer(rest.size()), &written, nullptr) == 0) return false;
  }
  return true;
}

// Empty at the end of input, which is typed as Ctrl-Z.
std::string read_console(HANDLE console, std::size_t max_bytes) {
  std::wstring wide(max_bytes / 4, L'\0');
  DWORD size = 0;
  if (ReadConsoleW(console, wide.data(), one_transfer(wide.size()), &size, nullptr) == 0) return "";
  wide.resize(size);
  return wide.starts_with(L'\x1a') ? "" : to_utf8(wide);
}

bool is_same_file(HANDLE one, HANDLE other) {
  BY_HANDLE_FILE_INFORMATION first{};
  BY_HANDLE_FILE_INFORMATION second{};
  return GetFileType(one) == FILE_TYPE_DISK && GetFileInformationByHandle(one, &first) != 0 &&
         GetFileInformationByHandle(other, &second) != 0 && first.dwVolumeSerialNumber == second.dwVolumeSerialNumber &&
         first.nFileIndexHigh == second.nFileIndexHigh && first.nFileIndexLow == second.nFileIndexLow;
}

}  // namespace

// No file takes the place of a missing stream here.
void reserve_standard_streams() {}

void write_line(std::string_view line) { write_text(std::string(line) + '\n'); }

void write_text(std::string_view text) {
  if (write_stream(GetStdHandle(STD_OUTPUT_HANDLE), text)) return;
  write_status("sette: cannot write to standard output: " + last_error().message() + '\n');
  std::_Exit(EXIT_FAILURE);
}

bool write_status(std::string_view text) {
  if (write_stream(GetStdHandle(STD_ERROR_HANDLE), text)) return true;
  return GetLastError() != ERROR_BROKEN_PIPE && GetLastError() != ERROR_NO_DATA;
}

bool prints_to(const std::filesystem::path& file) {
  const Descriptor named(unless_invalid(CreateFileW(file.c_str(), 0, kShareAll, nullptr, OPEN_EXISTING, 0, nullptr)));
  return named.is_open() && (is_same_file(GetStdHandle(STD_OUTPUT_HANDLE), named.get()) ||
                             is_same_file(GetStdHandle(STD_ERROR_HANDLE), named.get()));
}

bool output_is_terminal() { return is_console(GetStdHandle(STD_OUTPUT_HANDLE)); }

// A console acts as a terminal only once it has been asked to.
bool status_is_terminal() {
  HANDLE stream = GetStdHandle(STD_ERROR_HANDLE);
  const std::optional<DWORD> mode = console_mode(stream);
  return mode && SetConsoleMode(stream, *mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

std::optional<std::size_t> terminal_width() {
  CONSOLE_SCREEN_BUFFER_INFO screen{};
  const bool known = GetConsoleScreenBufferInfo(GetStdHandle(STD_ERROR_HANDLE), &screen) != 0 && screen.dwSize.X > 1;
  return known ? std::optional<std::size_t>(screen.dwSize.X) : std::nullopt;
}

std::string_view StandardInput::read() {
  HANDLE stream = GetStdHandle(STD_INPUT_HANDLE);
  if (is_console(stream))
    return {buffer_.data(), read_console(stream, buffer_.size()).copy(buffer_.data(), buffer_.size())};
  DWORD size = 0;
  if (ReadFile(stream, buffer_.data(), one_transfer(buffer_.size()), &size, nullptr) == 0) return {};
  return {buffer_.data(), size};
}

}  // namespace sette::os
