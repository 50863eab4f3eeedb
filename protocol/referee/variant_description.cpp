#include "protocol/referee/variant_description.hpp"

#include "engine/util/json.hpp"

namespace sette::referee {

bool is_built_in(const NamedVariant& variant) {
  const Catalogue built_in;
  const NamedVariant* namesake = built_in.find(variant.name);
  return namesake != nullptr && namesake->definition == variant.definition;
}

std::vector<wire::SetOption> options_to_play(const NamedVariant& variant, const std::string& path) {
  if (!is_built_in(variant)) return {{"VariantPath", path}, {"UCI_Variant", variant.name}};
  if (variant.name == Catalogue().standard().name) return {};
  return {wire::SetOption{"UCI_Variant", variant.name}};
}

Json describe_variant(const NamedVariant& variant) {
  return {{"name", variant.name}, {"definition", variant.definition.values()}};
}

NamedVariant variant_of(const GameRecord& record) {
  const Json json = field<Json>(parse_own_json(record.match), "variant");
  const NamedVariant claimed{field<std::string>(json, "name"),
                             Definition(field<Definition::Values>(json, "definition")), nullptr};
  return Catalogue(write_variant(claimed)).at(claimed.name);  // as an engine will read it
}

}  // namespace sette::referee
