#include "engine/util/text_file.hpp"

#include <boost/locale/encoding_utf.hpp>

#include "engine/util/error.hpp"
#include "engine/util/text.hpp"

namespace sette {
namespace {

constexpr std::string_view kUtf8Mark = "\xEF\xBB\xBF";
constexpr std::string_view kLittleEndianMark = "\xFF\xFE";
constexpr std::string_view kBigEndianMark = "\xFE\xFF";

std::string from_utf16(std::string_view bytes) {
  const bool big_endian = bytes.starts_with(kBigEndianMark);
  std::u16string units;
  for (std::size_t i = 0; i + 1 < bytes.size(); i += 2) {
    const auto high = static_cast<unsigned char>(bytes[big_endian ? i : i + 1]);
    const auto low = static_cast<unsigned char>(bytes[big_endian ? i + 1 : i]);
    units += static_cast<char16_t>((high << 8) | low);
  }
  return boost::locale::conv::utf_to_utf<char>(units);
}

}  // namespace

std::string_view without_byte_order_mark(std::string_view text) {
  return text.substr(text.starts_with(kUtf8Mark) ? kUtf8Mark.size() : 0);
}

bool is_utf16(std::string_view bytes) {
  return bytes.starts_with(kLittleEndianMark) || bytes.starts_with(kBigEndianMark);
}

std::vector<std::string> lines_of(std::string_view bytes) {
  std::string text = is_utf16(bytes) ? from_utf16(bytes) : std::string(bytes);
  text = replaced(text, kUtf8Mark, "");    // joined files have marks inside too
  text = replaced(text, "\xC2\xA0", " ");  // no-break spaces come from web pages
  text = replaced(replaced(text, "\r\n", "\n"), "\r", "\n");
  if (text.find('\0') != std::string::npos) throw InputError("it is not a text file (save it as UTF-8)");
  std::vector<std::string> lines;
  for (const std::string_view line : split(text, '\n')) lines.emplace_back(trimmed(line));
  return lines;
}

std::string_view before_comment(std::string_view line) { return trimmed(line.substr(0, line.find_first_of("#;"))); }

std::vector<NumberedLine> content_lines(std::string_view bytes, std::string_view (*strip_comment)(std::string_view)) {
  std::vector<NumberedLine> lines;
  int number = 0;
  for (const std::string& whole : lines_of(bytes)) {
    ++number;
    if (const std::string_view text = strip_comment(whole); !text.empty()) lines.push_back({number, std::string(text)});
  }
  return lines;
}

}  // namespace sette
