#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/variants/definition.hpp"

namespace sette {

// `[name:parent]` and the keys below it. Names and keys are in lower case.
struct Section {
  std::string name;
  std::string parent;  // empty for none
  Definition::Values values;

  [[nodiscard]] std::string label() const { return "section [" + name + "]"; }
};

// Reads the contents of an INI file, as people save one. Throws InputError.
std::vector<Section> read_ini(std::string_view bytes);

}  // namespace sette
