#pragma once

#include "engine/definition.hpp"
#include "engine/plimil/rules.hpp"

namespace sette::plimil {

// Throws InputError, naming the key at fault.
Rules read_rules(const Definition& definition);

}  // namespace sette::plimil
