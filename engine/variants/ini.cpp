#include "engine/variants/ini.hpp"

#include <boost/program_options/options_description.hpp>
#include <boost/program_options/parsers.hpp>

#include <set>
#include <sstream>

#include "engine/util/text.hpp"

namespace sette {
namespace {

namespace po = boost::program_options;

constexpr std::size_t kMaxNameBytes = 64;

// Boost throws on a `;` comment and drops a section with no keys, so it is given only the sections' clean bodies.
struct RawSection {
  Section section;
  std::string body;
};

std::string read_name(std::string_view text) {
  const std::vector<std::string_view> parts = words(text);
  const std::string name = lower(join(std::vector<std::string>(parts.begin(), parts.end()), " "));
  const bool fit = std::ranges::none_of(name, [](unsigned char c) { return c < ' ' || c == '[' || c == ']'; });
  if (name.empty() || name.size() > kMaxNameBytes || !fit) throw InputError(quote(text) + " cannot name a variant");
  return name;
}

Section read_header(std::string_view line) {
  const std::vector<std::string_view> names = split(line.substr(1, line.size() - 2), ':');
  if (!line.ends_with(']') || names.size() > 2) throw InputError(quote(line) + " is not [name] or [name:parent]");
  return {.name = read_name(names[0]), .parent = names.size() == 2 ? read_name(names[1]) : "", .values = {}};
}

void add_line(std::vector<RawSection>& sections, std::string_view line) {
  if (line.starts_with('[')) {
    sections.push_back({read_header(line), ""});
  } else if (sections.empty()) {
    throw InputError(quote(line) + " stands before the first [section]");
  } else {
    sections.back().body.append(line).append("\n");
  }
}

std::vector<RawSection> split_sections(std::string_view bytes) {
  std::vector<RawSection> sections;
  int number = 0;
  for (const std::string_view whole : lines_of(bytes)) {
    const std::string_view line = trimmed(whole.substr(0, whole.find_first_of("#;")));
    ++number;
    if (!line.empty()) in_context("line " + std::to_string(number), [&] { add_line(sections, line); });
  }
  return sections;
}

std::vector<po::option> parse_body(const std::string& body) {
  std::istringstream stream(body);
  try {
    return po::parse_config_file(stream, po::options_description{}, /*allow_unregistered=*/true).options;
  } catch (const po::invalid_config_file_syntax& error) {
    throw InputError(quote(error.tokens()) + " is not a line of the form key = value");
  }
}

Definition::Values read_values(const std::string& body) {
  Definition::Values values;
  for (const po::option& option : parse_body(body)) {
    const std::string key = lower(option.string_key);
    const bool fresh = values.emplace(key, unquoted(option.value.at(0))).second;
    if (!fresh) Definition::refuse(key, "it is given twice");
  }
  return values;
}

}  // namespace

std::vector<Section> read_ini(std::string_view bytes) {
  std::vector<Section> sections;
  std::set<std::string> names;
  for (RawSection& raw : split_sections(bytes)) {
    Section& section = raw.section;
    if (!names.insert(section.name).second) throw InputError(section.label() + " is given twice");
    section.values = in_context(section.label(), [&] { return read_values(raw.body); });
    sections.push_back(std::move(section));
  }
  return sections;
}

}  // namespace sette
