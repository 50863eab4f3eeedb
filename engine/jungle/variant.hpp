#pragma once

#include <memory>

#include "engine/game.hpp"
#include "engine/jungle/rules.hpp"
#include "engine/variants/definition.hpp"

namespace sette::jungle {

// Throws InputError, naming the key at fault.
std::shared_ptr<const Variant> make_variant(const Definition& definition);

// Null for a variant of another game.
const Rules* rules_of(const Variant& variant);

}  // namespace sette::jungle
