#include "engine/variants/catalogue.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "engine/games.hpp"
#include "engine/util/text.hpp"
#include "engine/variants/built_in.hpp"
#include "engine/variants/ini.hpp"

namespace sette {
namespace {

constexpr std::size_t kMaxSections = 1000;

const NamedVariant* find_in(std::span<const NamedVariant> variants, std::string_view name) {
  const auto found = std::ranges::find(variants, lower(name), &NamedVariant::name);
  return found == variants.end() ? nullptr : &*found;
}

// Makes each section's variant once, after its parent's, so that a wrong key is reported in the section that holds it.
class Inheritance {
 public:
  Inheritance(const std::vector<Section>& file, std::span<const NamedVariant> earlier) : earlier_(earlier) {
    for (const Section& section : file) entries_[section.name].section = &section;
  }

  const NamedVariant& variant_of(const Section& section) {
    Entry& entry = entries_.at(section.name);
    if (entry.variant.rules) return entry.variant;
    if (std::exchange(entry.begun, true)) throw InputError(section.label() + ": its parents run in a circle");
    Definition::Values values = section.values;
    if (!section.parent.empty()) values.merge(Definition::Values(parent_of(section).definition.values()));
    const Definition definition(std::move(values));
    entry.variant = {section.name, definition, in_context(section.label(), [&] { return make_variant(definition); })};
    return entry.variant;
  }

 private:
  struct Entry {
    const Section* section = nullptr;
    bool begun = false;
    NamedVariant variant;
  };

  // `[plimil:plimil]` amends the built-in variant, so a section is never its own parent.
  const NamedVariant& parent_of(const Section& child) {
    const auto in_file = entries_.find(child.parent);
    if (child.parent != child.name && in_file != entries_.end()) return variant_of(*in_file->second.section);
    if (const NamedVariant* parent = find_in(earlier_, child.parent)) return *parent;
    throw InputError(child.label() + ": its parent " + quote(child.parent) + " is not defined");
  }

  std::span<const NamedVariant> earlier_;
  std::map<std::string, Entry> entries_;
};

std::vector<NamedVariant> read_variants(const std::vector<Section>& file, std::span<const NamedVariant> earlier) {
  Inheritance inheritance(file, earlier);
  std::vector<NamedVariant> variants;
  variants.reserve(file.size());
  for (const Section& section : file) variants.push_back(inheritance.variant_of(section));
  return variants;
}

const std::vector<NamedVariant>& built_in_variants() {
  static const std::vector<NamedVariant> kVariants = read_variants(read_ini(kBuiltInVariants), {});
  return kVariants;
}

}  // namespace

std::string write_variant(const NamedVariant& variant) {
  std::string text = '[' + variant.name + "]\n";
  for (const auto& [key, value] : variant.definition.values()) text.append(key).append(" = ").append(value) += '\n';
  return text;
}

Catalogue::Catalogue() : variants_(built_in_variants()) {}

Catalogue::Catalogue(std::string_view file_contents) : Catalogue() {
  const std::vector<Section> file = read_ini(file_contents);
  if (file.empty()) throw InputError("it has no [section], so it defines no variant");
  if (file.size() > kMaxSections) throw InputError("it has more than " + std::to_string(kMaxSections) + " sections");
  for (NamedVariant& variant : read_variants(file, built_in_variants())) {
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

const NamedVariant* Catalogue::find(std::string_view name) const { return find_in(variants_, name); }

const NamedVariant& Catalogue::at(std::string_view name) const {
  const NamedVariant* variant = find(name);
  if (variant == nullptr) throw InputError("unknown variant " + quote(name) + "; there are " + join(names(), ", "));
  return *variant;
}

}  // namespace sette
