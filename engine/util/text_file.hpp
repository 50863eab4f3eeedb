// The contents of text files, as people's editors save them.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace sette {

std::string_view without_byte_order_mark(std::string_view text);

// Whether it starts with either of UTF-16's byte-order marks.
bool is_utf16(std::string_view bytes);

// The trimmed lines of a file in UTF-8 or UTF-16, with any line ends. Throws InputError if it is not text.
std::vector<std::string> lines_of(std::string_view bytes);

struct NumberedLine {
  int number;  // from 1
  std::string text;

  // For in_context().
  [[nodiscard]] std::string label() const { return "line " + std::to_string(number); }
};

// The line up to its first # or ;
std::string_view before_comment(std::string_view line);

// The lines that are not empty once `strip_comment` has been applied to them.
std::vector<NumberedLine> content_lines(std::string_view bytes,
                                        std::string_view (*strip_comment)(std::string_view) = before_comment);

}  // namespace sette
