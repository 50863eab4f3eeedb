#include "engine/catalogue.hpp"

#include <algorithm>

#include "engine/built_in_variants.hpp"
#include "engine/games.hpp"
#include "engine/ini.hpp"
#include "engine/text.hpp"

namespace sette {
namespace {

constexpr std::size_t kMostSections = 1000;

// `[plimil:plimil]` amends the built-in variant, so a section is never its own parent.
const Section* parent_in_file(const Section& child, const std::vector<Section>& file) {
  if (child.parent == child.name) return nullptr;
  const auto found = std::ranges::find(file, child.parent, &Section::name);
  return found == file.end() ? nullptr : &*found;
}

// The section, its parent, and so on for as long as they stand in the file.
std::vector<const Section*> lineage(const Section& section, const std::vector<Section>& file) {
  std::vector<const Section*> line;
  for (const Section* at = &section; at != nullptr; at = parent_in_file(*at, file)) {
    if (line.size() == file.size()) throw InputError(section.label() + ": its parents run in a circle");
    line.push_back(at);
  }
  return line;
}

Definition inherit(const std::vector<const Section*>& line, const Catalogue& earlier) {
  Definition::Values values;
  for (const Section* section : line) values.insert(section->values.begin(), section->values.end());
  const Section& eldest = *line.back();
  if (eldest.parent.empty()) return Definition(values);
  const NamedVariant* parent = earlier.find(eldest.parent);
  if (parent == nullptr) throw InputError(eldest.label() + ": its parent " + quote(eldest.parent) + " is not defined");
  values.insert(parent->definition.values().begin(), parent->definition.values().end());
  return Definition(values);
}

std::vector<NamedVariant> read_variants(const std::vector<Section>& file, const Catalogue& earlier) {
  std::vector<std::vector<const Section*>> lines;
  lines.reserve(file.size());
  for (const Section& section : file) lines.push_back(lineage(section, file));
  // Parents go first, so that a wrong key is reported in the section that holds it.
  std::ranges::sort(lines, {}, [](const auto& line) { return std::pair(line.size(), line.front()); });
  std::vector<NamedVariant> variants(file.size());
  for (const auto& line : lines) {
    const Section& section = *line.front();
    Definition definition = inherit(line, earlier);
    auto rules = in_context(section.label(), [&] { return make_variant(definition); });
    variants[&section - file.data()] = {section.name, std::move(definition), std::move(rules)};
  }
  return variants;
}

}  // namespace

Catalogue::Catalogue() { add(kBuiltInVariants); }

Catalogue::Catalogue(std::string_view file_contents) : Catalogue() { add(file_contents); }

void Catalogue::add(std::string_view file_contents) {
  const std::vector<Section> file = read_ini(file_contents);
  if (file.empty()) throw InputError("it has no [section], so it defines no variant");
  if (file.size() > kMostSections) throw InputError("it has more than " + std::to_string(kMostSections) + " sections");
  for (NamedVariant& variant : read_variants(file, *this)) {
    const auto namesake = std::ranges::find(variants_, variant.name, &NamedVariant::name);
    if (namesake == variants_.end()) {
      variants_.push_back(std::move(variant));
    } else {
      *namesake = std::move(variant);
    }
  }
}

std::vector<std::string> Catalogue::names() const {
  std::vector<std::string> names;
  names.reserve(variants_.size());
  for (const NamedVariant& variant : variants_) names.push_back(variant.name);
  return names;
}

const NamedVariant* Catalogue::find(std::string_view name) const {
  const auto found = std::ranges::find(variants_, lower(name), &NamedVariant::name);
  return found == variants_.end() ? nullptr : &*found;
}

const NamedVariant& Catalogue::at(std::string_view name) const {
  const NamedVariant* variant = find(name);
  if (variant == nullptr) throw InputError("unknown variant " + quote(name) + "; there are " + join(names(), ", "));
  return *variant;
}

}  // namespace sette
