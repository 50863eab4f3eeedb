#include "engine/variants/ini.hpp"

#include <algorithm>
#include <set>

#include "engine/util/text.hpp"
#include "engine/util/text_file.hpp"

namespace sette {
namespace {

constexpr std::size_t kMaxNameBytes = 64;

std::string read_name(std::string_view text) {
  const std::vector<std::string_view> parts = words(text);
  const std::string name = lower(join(std::vector<std::string>(parts.begin(), parts.end()), " "));
  const bool fit = std::ranges::none_of(name, [](unsigned char c) { return c < ' ' || c == '[' || c == ']'; });
  // A record has U+FFFD in place of a byte that is not UTF-8, and its name must still fit.
  const std::size_t size = replaced(name, "\xEF\xBF\xBD", "?").size();
  if (name.empty() || size > kMaxNameBytes || !fit) throw InputError(quote(text) + " cannot name a variant");
  return name;
}

Section read_header(std::string_view line) {
  const std::vector<std::string_view> names = split(line.substr(1, line.size() - 2), ':');
  if (!line.ends_with(']') || names.size() > 2) throw InputError(quote(line) + " is not [name] or [name:parent]");
  return {.name = read_name(names[0]), .parent = names.size() == 2 ? read_name(names[1]) : "", .values = {}};
}

void add_key(Section& section, std::string_view line) {
  const std::optional<KeyValue> pair = split_key_value(line);
  if (!pair) throw InputError(quote(line) + " is not a line of the form key = value");
  const std::string key = lower(trimmed(pair->key));
  if (!section.values.emplace(key, unquoted(trimmed(pair->value))).second) Definition::refuse(key, "it is given twice");
}

}  // namespace

// Boost's INI readers refuse a `;` comment after a value, or drop a section with no keys, and users' files have both.
std::vector<Section> read_ini(std::string_view bytes) {
  std::vector<Section> sections;
  std::set<std::string> names;
  for (const NumberedLine& line : content_lines(bytes)) {
    if (line.text.starts_with('[')) {
      sections.push_back(in_context(line.label(), [&] { return read_header(line.text); }));
      if (!names.insert(sections.back().name).second) throw InputError(sections.back().label() + " is given twice");
    } else if (sections.empty()) {
      throw InputError(line.label() + ": " + quote(line.text) + " stands before the first [section]");
    } else {
      in_context(sections.back().label(), [&] { add_key(sections.back(), line.text); });
    }
  }
  return sections;
}

}  // namespace sette
