#include "protocol/uci/options_file.hpp"

#include <algorithm>
#include <vector>

#include "engine/util/error.hpp"
#include "engine/util/text.hpp"
#include "engine/util/text_file.hpp"
#include "protocol/os/files.hpp"
#include "protocol/wire/words.hpp"

namespace sette::uci {
namespace {

struct Assignment {
  NumberedLine line;
  std::string name;
  std::string value;
};

// A comment starts a line or follows a blank, so that a path can hold # and ; and in quotes even those.
std::string_view without_comment(std::string_view line) {
  bool in_quotes = false;
  for (std::size_t i = 0; i < line.size(); ++i) {
    if (line[i] == '"') in_quotes = !in_quotes;
    const bool after_blank = i == 0 || kBlanks.find(line[i - 1]) != std::string_view::npos;
    if (!in_quotes && after_blank && (line[i] == '#' || line[i] == ';')) return trimmed(line.substr(0, i));
  }
  return line;
}

std::vector<Assignment> read_assignments(std::string_view bytes) {
  std::vector<Assignment> assignments;
  for (const NumberedLine& line : content_lines(bytes, without_comment)) {
    const std::optional<KeyValue> pair = split_key_value(line.text);
    if (!pair) throw InputError(line.label() + ": " + quote(line.text) + " is not name = value");
    const std::string_view value = unquoted(trimmed(pair->value));
    const std::string name = wire::Words(pair->key).take_until("=");
    assignments.push_back({line, name, std::string(value == "<empty>" ? "" : value)});
  }
  return assignments;
}

}  // namespace

void apply_options_file(Options& options, const std::string& path) {
  in_context("options file '" + path + "'", [&] {
    std::vector<Assignment> assignments = read_assignments(os::read_file(path));
    // A variant may be chosen on a line above the file that defines it.
    std::ranges::sort(assignments, {},
                      [](const Assignment& a) { return std::pair(!same_word(a.name, "VariantPath"), a.line.number); });
    for (const Assignment& assignment : assignments) {
      in_context(assignment.line.label(), [&] { options.set(assignment.name, assignment.value); });
    }
  });
}

}  // namespace sette::uci
