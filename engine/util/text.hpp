// The string work that notation and users' files need. Letter case is ASCII's, whatever the locale.
#pragma once

#include <charconv>
#include <concepts>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace sette {

inline constexpr std::string_view kBlanks = " \t";

constexpr char lower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }
constexpr char upper(char c) { return c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c; }
std::string lower(std::string_view text);

// Compares without regard to letter case.
bool same_word(std::string_view a, std::string_view b);

std::string replaced(std::string_view text, std::string_view from, std::string_view to);

std::string_view trimmed(std::string_view text);

// The text without a pair of quotes around it.
std::string_view unquoted(std::string_view text);

// The token in quotes for a message, cut short if it is very long.
std::string quote(std::string_view token);

// Every piece between two separators, empty ones too.
std::vector<std::string_view> split(std::string_view text, char separator);

// The pieces that are not empty.
std::vector<std::string_view> words(std::string_view text, std::string_view separators = kBlanks);

std::string join(std::span<const std::string> pieces, std::string_view separator);

struct KeyValue {
  std::string_view key;
  std::string_view value;
};

// What stands before and after the first `=`, if there is one.
std::optional<KeyValue> split_key_value(std::string_view text);

// Nothing unless the whole token is a number of that type.
template <std::integral Number>
std::optional<Number> parse_number(std::string_view token) {
  Number value{};
  const auto [end, error] = std::from_chars(token.data(), token.data() + token.size(), value);
  return error == std::errc{} && end == token.data() + token.size() ? std::optional(value) : std::nullopt;
}

// Nothing unless the whole token is a finite decimal number.
std::optional<double> parse_real(std::string_view token);

// Throws InputError unless the token is a whole number from `min` to `max`.
std::int64_t read_number(std::string_view token, std::int64_t min, std::int64_t max);
// The same, with `what` before the cause.
std::int64_t read_number(std::string_view what, std::string_view token, std::int64_t min, std::int64_t max);

// The same for a number that may have decimals.
double read_real(std::string_view token, double min, double max);

// The place of the token among `choices`, ignoring case. Throws InputError if it has none.
std::size_t read_choice(std::string_view token, std::span<const std::string_view> choices);

}  // namespace sette
