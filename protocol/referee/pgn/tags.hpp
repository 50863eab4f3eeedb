// A record's fields as PGN's tags, and back.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "engine/variants/catalogue.hpp"
#include "protocol/referee/game_record.hpp"

namespace sette::pgn {

// Each seat's share of the win, as in `1-0` and `1/2-1/2`, or `*` for an unfinished game.
std::string write_result(Leaders leaders, std::size_t seats);
// Throws InputError.
Leaders read_result(std::string_view text, std::size_t seats);

// Throws InputError if one of the record's `tags` has a name that PGN cannot hold.
referee::Tags write_tags(const referee::GameRecord& record, const NamedVariant& variant);

// A game before its first move. The record has the result and the ending that the tags claim, if any.
struct Header {
  NamedVariant variant;
  referee::GameRecord record;
};

// `variant` stands in for a missing Variant tag, and `place` for a missing GameNumber. Throws InputError.
Header read_tags(referee::Tags tags, const NamedVariant& variant, std::uint64_t place);

}  // namespace sette::pgn
