#include "engine/util/text.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <cstdlib>

#include "engine/util/error.hpp"

namespace sette {

std::string replaced(std::string_view text, std::string_view from, std::string_view to) {
  std::string result;
  for (std::size_t at = text.find(from); at != std::string_view::npos; at = text.find(from)) {
    result.append(text.substr(0, at)).append(to);
    text.remove_prefix(at + from.size());
  }
  return result.append(text);
}

bool same_word(std::string_view a, std::string_view b) {
  return std::ranges::equal(a, b, [](char x, char y) { return lower(x) == lower(y); });
}

std::string lower(std::string_view text) {
  std::string result(text);
  for (char& c : result) c = lower(c);
  return result;
}

std::string_view trimmed(std::string_view text) {
  const std::size_t first = text.find_first_not_of(kBlanks);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(kBlanks) - first + 1);
}

std::string_view unquoted(std::string_view text) {
  const bool in_quotes = text.size() >= 2 && text.front() == text.back() && (text[0] == '"' || text[0] == '\'');
  return in_quotes ? text.substr(1, text.size() - 2) : text;
}

std::string quote(std::string_view token) {
  constexpr std::size_t kLongest = 300;                                              // room for the largest set-up
  const std::string text = replaced(token.substr(0, kLongest), {"\0", 1}, "\\x00");  // what() would end at a NUL
  return '\'' + text + (token.size() > kLongest ? "...'" : "'");
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> pieces;
  for (std::size_t at = text.find(separator); at != std::string_view::npos; at = text.find(separator)) {
    pieces.push_back(text.substr(0, at));
    text.remove_prefix(at + 1);
  }
  pieces.push_back(text);
  return pieces;
}

std::vector<std::string_view> words(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> pieces;
  for (std::size_t start = text.find_first_not_of(separators); start != std::string_view::npos;) {
    const std::size_t end = text.find_first_of(separators, start);
    pieces.push_back(text.substr(start, end - start));
    start = text.find_first_not_of(separators, end);
  }
  return pieces;
}

std::string join(std::span<const std::string> pieces, std::string_view separator) {
  std::string text;
  for (std::size_t i = 0; i < pieces.size(); ++i) text.append(i > 0 ? separator : "").append(pieces[i]);
  return text;
}

std::optional<KeyValue> split_key_value(std::string_view text) {
  const std::size_t equals = text.find('=');
  if (equals == std::string_view::npos) return std::nullopt;
  return KeyValue{text.substr(0, equals), text.substr(equals + 1)};
}

std::int64_t read_number(std::string_view token, std::int64_t min, std::int64_t max) {
  const std::optional<std::int64_t> value = parse_number<std::int64_t>(token);
  if (value && *value >= min && *value <= max) return *value;
  throw InputError(quote(token) + " is not a whole number from " + std::to_string(min) + " to " + std::to_string(max));
}

std::int64_t read_number(std::string_view what, std::string_view token, std::int64_t min, std::int64_t max) {
  return in_context(what, [&] { return read_number(token, min, max); });
}

// libc++ has no from_chars for these before version 20.
std::optional<double> parse_real(std::string_view token) {
  if (token.empty() || token[0] == '+' || token.find_first_not_of("0123456789.eE+-") != std::string_view::npos)
    return std::nullopt;
  const std::string text(token);
  char* end = nullptr;
  const double value = std::strtod(text.c_str(), &end);
  return *end == '\0' && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

double read_real(std::string_view token, double min, double max) {
  const std::optional<double> value = parse_real(token);
  if (value && *value >= min && *value <= max) return *value;
  const auto written = [](double bound) {
    std::array<char, 32> text{};
    return std::string(text.data(), std::to_chars(text.data(), &text.back(), bound, std::chars_format::fixed).ptr);
  };
  throw InputError(quote(token) + " is not a number from " + written(min) + " to " + written(max));
}

std::size_t read_choice(std::string_view token, std::span<const std::string_view> choices) {
  const auto found = std::ranges::find(choices, lower(token));
  if (found != choices.end()) return static_cast<std::size_t>(found - choices.begin());
  const std::vector<std::string> names(choices.begin(), choices.end());
  throw InputError(quote(token) + " is not one of " + join(names, ", "));
}

}  // namespace sette
