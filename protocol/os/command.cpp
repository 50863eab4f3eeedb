#include "protocol/os/command.hpp"

#include <unistd.h>

#include "engine/util/error.hpp"
#include "engine/util/text.hpp"
#include "protocol/os/environment.hpp"

namespace sette::os {
namespace {

namespace fs = std::filesystem;

std::optional<fs::path> regular_file(const fs::path& path) {
  std::error_code unknown;
  return fs::is_regular_file(path, unknown) ? std::optional(fs::absolute(path)) : std::nullopt;
}

std::optional<fs::path> program_file(const fs::path& path) {
  const std::optional<fs::path> with_extension = kWindows ? regular_file(fs::path(path) += ".exe") : std::nullopt;
  return with_extension ? with_extension : regular_file(path);
}

std::optional<fs::path> nearby(const std::string& name, const fs::path& folder) {
  const std::optional<fs::path> in_folder = program_file(folder / name);
  return in_folder ? in_folder : program_file(name);
}

bool may_execute(const fs::path& file) { return kWindows || access(file.string().c_str(), X_OK) == 0; }

// Consumes what follows an opening quote, up to and including the closing one.
std::string take_quoted(std::string_view& text, char mark, Backslash backslash) {
  std::string word;
  for (; !text.empty() && text.front() != mark; text.remove_prefix(1)) {
    const bool escape = backslash == Backslash::Escapes && mark == '"' && text.size() > 1 && text[0] == '\\';
    if (escape && std::string_view("\"\\$`").find(text[1]) != std::string_view::npos) text.remove_prefix(1);
    word += text.front();
  }
  if (text.empty()) throw InputError(std::string("a ") + mark + " is never closed");
  text.remove_prefix(1);
  return word;
}

std::string take_word(std::string_view& text, Backslash backslash) {
  std::string word;
  while (!text.empty() && kBlanks.find(text.front()) == std::string_view::npos) {
    const char c = text.front();
    text.remove_prefix(1);
    if (c == '\'' || c == '"') {
      word += take_quoted(text, c, backslash);
    } else if (c == '\\' && backslash == Backslash::Escapes && !text.empty()) {
      word += text.front();
      text.remove_prefix(1);
    } else {
      word += c;
    }
  }
  return word;
}

// Backslashes are doubled only where a quote follows them.
std::string windows_argument(const std::string& word) {
  if (!word.empty() && word.find_first_of(" \t\n\v\"") == std::string::npos) return word;
  std::string quoted = "\"";
  std::size_t backslashes = 0;
  for (const char c : word) {
    if (c == '"') quoted.append(backslashes + 1, '\\');
    backslashes = c == '\\' ? backslashes + 1 : 0;
    quoted += c;
  }
  return quoted.append(backslashes, '\\') + '"';
}

}  // namespace

std::optional<fs::path> Command::file_named(const std::string& text) const { return regular_file(folder / text); }

std::vector<std::string> split_like_shell(std::string_view text, Backslash backslash) {
  std::vector<std::string> all;
  for (text = trimmed(text); !text.empty(); text = trimmed(text)) all.push_back(take_word(text, backslash));
  return all;
}

std::string windows_command_line(const std::string& program, const std::vector<std::string>& arguments) {
  std::string line = windows_argument(program);
  for (const std::string& argument : arguments) line += ' ' + windows_argument(argument);
  return line;
}

std::optional<fs::path> find_on_path(const std::string& name) {
  if (fs::path(name).has_parent_path()) return std::nullopt;
  const std::string path = environment_variable("PATH").value_or("");
  for (const std::string_view folder : words(path, kWindows ? ";" : ":")) {
    std::optional<fs::path> file = program_file(fs::path(folder) / name);
    if (file && may_execute(*file)) return file;
  }
  return std::nullopt;
}

Command find_program(const std::string& name, const std::string& folder) {
  if (const std::optional<fs::path> program = nearby(name, folder)) return {*program, {}, folder};
  if (const std::optional<fs::path> program = find_on_path(name)) return {*program, {}, folder, true};
  throw InputError("cannot start " + quote(name) + ": there is no such program");
}

Command find_command(const std::string& text, const std::string& folder) {
  std::error_code unknown;
  if (!folder.empty() && !fs::is_directory(folder, unknown)) throw InputError("there is no folder " + quote(folder));
  if (const std::optional<fs::path> whole = nearby(text, folder)) return {*whole, {}, folder};
  const std::vector<std::string> all = split_like_shell(text);
  if (all.empty()) throw InputError("its command is empty");
  Command command = find_program(all.front(), folder);
  command.arguments.assign(all.begin() + 1, all.end());
  return command;
}

}  // namespace sette::os
