#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "engine/game.hpp"
#include "engine/variants/definition.hpp"

namespace sette {

struct NamedVariant {
  std::string name;
  Definition definition;
  std::shared_ptr<const Variant> rules;
};

// The variant in full, as the text of a variant file.
std::string write_variant(const NamedVariant& variant);

// The variants that can be chosen by name.
class Catalogue {
 public:
  // The built-in variants.
  Catalogue();

  // Those, and the ones in the contents of a variant file, which replace any of the same name.
  // Throws InputError, naming the section and the key.
  explicit Catalogue(std::string_view file_contents);

  [[nodiscard]] std::vector<std::string> names() const;
  [[nodiscard]] const NamedVariant& standard() const { return variants_.front(); }

  // Both ignore case. For an unknown name, find() gives null and at() throws InputError.
  [[nodiscard]] const NamedVariant* find(std::string_view name) const;
  [[nodiscard]] const NamedVariant& at(std::string_view name) const;

 private:
  std::vector<NamedVariant> variants_;
};

}  // namespace sette
