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

std::optional<fs::path> nearby(const std::string& name, const fs::path& folder) {
  const std::optional<fs::path> in_folder = regular_file(folder / name);
  return in_folder ? in_folder : regular_file(name);
}

// Consumes what follows an opening quote, up to and including the closing one.
std::string take_quoted(std::string_view& text, char mark) {
  std::string word;
  for (; !text.empty() && text.front() != mark; text.remove_prefix(1)) {
    const bool escape = mark == '"' && text.size() > 1 && text[0] == '\\';
    if (escape && std::string_view("\"\\$`").find(text[1]) != std::string_view::npos) text.remove_prefix(1);
    word += text.front();
  }
  if (text.empty()) throw InputError(std::string("a ") + mark + " is never closed");
  text.remove_prefix(1);
  return word;
}

std::string take_word(std::string_view& text) {
  std::string word;
  while (!text.empty() && kBlanks.find(text.front()) == std::string_view::npos) {
    const char c = text.front();
    text.remove_prefix(1);
    if (c == '\'' || c == '"') {
      word += take_quoted(text, c);
    } else if (c == '\\' && !text.empty()) {
      word += text.front();
      text.remove_prefix(1);
    } else {
      word += c;
    }
  }
  return word;
}

}  // namespace

std::optional<fs::path> Command::file_named(const std::string& text) const { return regular_file(folder / text); }

std::vector<std::string> split_like_shell(std::string_view text) {
  std::vector<std::string> all;
  for (text = trimmed(text); !text.empty(); text = trimmed(text)) all.push_back(take_word(text));
  return all;
}

std::optional<fs::path> find_on_path(const std::string& name) {
  if (name.find('/') != std::string::npos) return std::nullopt;
  const std::string path = environment_variable("PATH").value_or("");
  for (const std::string_view folder : words(path, ":")) {
    std::optional<fs::path> file = regular_file(fs::path(folder) / name);
    if (file && access(file->c_str(), X_OK) == 0) return file;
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
