// Set-ups. In each function `before` is the position in which the side to move is about to set up.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "engine/plimil/secrets.hpp"
#include "engine/random.hpp"

namespace sette::plimil {

inline constexpr std::string_view kHiddenSetup = "?";

// Nothing for kHiddenSetup. Throws InputError for an illegal set-up, naming the square where one is at fault.
std::optional<Secrets> read_setup(const PublicPosition& before, std::string_view token);
std::string write_setup(const PublicPosition& before, const std::optional<Secrets>& secrets);

// Every legal set-up is as likely as any other.
std::string random_setup(const PublicPosition& before, Random& random);

}  // namespace sette::plimil
