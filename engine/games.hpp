#pragma once

#include <memory>

#include "engine/game.hpp"
#include "engine/variants/definition.hpp"

namespace sette {

// Hands the definition to the game that its `game` key names. Throws InputError, naming the key at fault.
std::shared_ptr<const Variant> make_variant(const Definition& definition);

}  // namespace sette
