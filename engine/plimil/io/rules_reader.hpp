#pragma once

#include "engine/plimil/rules.hpp"
#include "engine/variants/definition.hpp"

namespace sette::plimil {

// Throws InputError, naming the key at fault.
Rules read_rules(const Definition& definition);

}  // namespace sette::plimil
