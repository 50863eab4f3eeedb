#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "protocol/os/platform.hpp"

namespace sette::os {

// A program to start. No shell is involved, so nothing in it is expanded.
struct Command {
  std::filesystem::path program;  // absolute
  std::vector<std::string> arguments;
  std::filesystem::path folder;  // empty for this process's own
  bool on_path = false;          // it was found there

  // The regular file that `text` names, as the program would find it.
  [[nodiscard]] std::optional<std::filesystem::path> file_named(const std::string& text) const;
};

// On Windows a backslash is part of a path.
enum class Backslash : std::uint8_t { Escapes, Plain };

// Splits at blanks, with a POSIX shell's quotes. Throws InputError for an open quote.
std::vector<std::string> split_like_shell(std::string_view text,
                                          Backslash backslash = kWindows ? Backslash::Plain : Backslash::Escapes);

// The one string that Windows passes to a program, quoted so that its C runtime finds these words in it.
std::string windows_command_line(const std::string& program, const std::vector<std::string>& arguments);

std::optional<std::filesystem::path> find_on_path(const std::string& name);

// Looks for it in `folder`, here, and on PATH. On Windows its ".exe" may be left out. Throws InputError.
Command find_program(const std::string& name, const std::string& folder);

// The same for the first word of `text`, unless the whole of it names a file.
Command find_command(const std::string& text, const std::string& folder);

}  // namespace sette::os
