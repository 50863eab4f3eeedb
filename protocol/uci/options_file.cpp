#include "protocol/uci/options_file.hpp"

#include <algorithm>
#include <vector>

#include "engine/util/error.hpp"
#include "engine/util/text.hpp"
#include "protocol/uci/text_file.hpp"
#include "protocol/wire/words.hpp"

namespace sette::uci {
namespace {

struct Assignment {
  int line;
  std::string name;
  std::string value;
};

std::string place_of(int line) { return "line " + std::to_string(line); }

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
  int number = 0;
  for (const std::string& whole : lines_of(bytes)) {
    ++number;
    const std::string_view line = without_comment(whole);
    if (line.empty()) continue;
    const std::size_t equals = line.find('=');
    if (equals == std::string_view::npos)
      throw InputError(place_of(number) + ": " + quote(line) + " is not name = value");
    const std::string_view value = unquoted(trimmed(line.substr(equals + 1)));
    const std::string name = wire::Words(line.substr(0, equals)).take_until("=");
    assignments.push_back({number, name, std::string(value == "<empty>" ? "" : value)});
  }
  return assignments;
}

}  // namespace

void apply_options_file(Options& options, const std::string& path) {
  in_context("options file '" + path + "'", [&] {
    std::vector<Assignment> assignments = read_assignments(read_text_file(path));
    // A variant may be chosen on a line above the file that defines it.
    std::ranges::sort(assignments, {},
                      [](const Assignment& a) { return std::pair(!wire::same_word(a.name, "VariantPath"), a.line); });
    for (const Assignment& assignment : assignments) {
      in_context(place_of(assignment.line), [&] { options.set(assignment.name, assignment.value); });
    }
  });
}

}  // namespace sette::uci
