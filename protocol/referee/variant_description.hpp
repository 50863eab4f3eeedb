// How a variant is made known to an engine, and to whoever reads a record.
#pragma once

#include <string>
#include <vector>

#include "engine/variants/catalogue.hpp"
#include "protocol/referee/game_record.hpp"
#include "protocol/wire/commands.hpp"

namespace sette::referee {

// Whether every Sette knows it, under that name and with those rules.
bool is_built_in(const NamedVariant& variant);

// What has an engine play this variant, which stands in the file at `path` unless it is built in. There are none for
// the standard one, since a simple engine has no such options.
std::vector<wire::SetOption> options_to_play(const NamedVariant& variant, const std::string& path);

// Its name and whole definition, as a record's `match` holds them.
Json describe_variant(const NamedVariant& variant);

// Reads that back. Throws InputError.
NamedVariant variant_of(const GameRecord& record);

}  // namespace sette::referee
