#include "engine/util/text.hpp"

#include <boost/locale/encoding_utf.hpp>

#include <algorithm>
#include <array>
#include <charconv>

#include "engine/util/error.hpp"

namespace sette {
namespace {

std::string from_utf16(std::string_view bytes, bool big_endian) {
  std::u16string units;
  for (std::size_t i = 0; i + 1 < bytes.size(); i += 2) {
    const auto high = static_cast<unsigned char>(bytes[big_endian ? i : i + 1]);
    const auto low = static_cast<unsigned char>(bytes[big_endian ? i + 1 : i]);
    units += static_cast<char16_t>((high << 8) | low);
  }
  return boost::locale::conv::utf_to_utf<char>(units);
}

std::string as_utf8(std::string_view bytes) {
  if (bytes.starts_with("\xFF\xFE")) return from_utf16(bytes, false);
  if (bytes.starts_with("\xFE\xFF")) return from_utf16(bytes, true);
  return std::string(bytes);
}

std::string replaced(std::string_view text, std::string_view from, std::string_view to) {
  std::string result;
  for (std::size_t at = text.find(from); at != std::string_view::npos; at = text.find(from)) {
    result.append(text.substr(0, at)).append(to);
    text.remove_prefix(at + from.size());
  }
  return result.append(text);
}

}  // namespace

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

std::int64_t read_number(std::string_view token, std::int64_t min, std::int64_t max) {
  std::int64_t value = 0;
  const auto [end, fault] = std::from_chars(token.data(), token.data() + token.size(), value);
  if (fault != std::errc{} || end != token.data() + token.size() || value < min || value > max) {
    throw InputError(quote(token) + " is not a whole number from " + std::to_string(min) + " to " +
                     std::to_string(max));
  }
  return value;
}

std::int64_t read_number(std::string_view what, std::string_view token, std::int64_t min, std::int64_t max) {
  return in_context(what, [&] { return read_number(token, min, max); });
}

double read_real(std::string_view token, double min, double max) {
  double value = 0;
  const auto [end, fault] = std::from_chars(token.data(), token.data() + token.size(), value);
  if (fault == std::errc{} && end == token.data() + token.size() && value >= min && value <= max) return value;
  const auto written = [](double bound) {
    std::array<char, 32> text{};
    return std::string(text.data(), std::to_chars(text.begin(), text.end(), bound, std::chars_format::fixed).ptr);
  };
  throw InputError(quote(token) + " is not a number from " + written(min) + " to " + written(max));
}

std::size_t read_choice(std::string_view token, std::span<const std::string_view> choices) {
  const auto found = std::ranges::find(choices, lower(token));
  if (found != choices.end()) return static_cast<std::size_t>(found - choices.begin());
  const std::vector<std::string> names(choices.begin(), choices.end());
  throw InputError(quote(token) + " is not one of " + join(names, ", "));
}

std::vector<std::string> lines_of(std::string_view bytes) {
  std::string text = replaced(as_utf8(bytes), "\xEF\xBB\xBF", "");  // joined files have marks inside too
  text = replaced(text, "\xC2\xA0", " ");                           // no-break spaces come from web pages
  text = replaced(replaced(text, "\r\n", "\n"), "\r", "\n");
  if (text.find('\0') != std::string::npos) throw InputError("it is not a text file (save it as UTF-8)");
  std::vector<std::string> lines;
  for (const std::string_view line : split(text, '\n')) lines.emplace_back(trimmed(line));
  return lines;
}

}  // namespace sette
