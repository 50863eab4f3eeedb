#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace sette::wire {

inline constexpr std::size_t kMaxLineBytes = std::size_t{1} << 20;

struct Line {
  std::string text;       // with no line end or byte-order mark
  bool too_long = false;  // then `text` is only its start
};

// Cuts a stream of bytes into lines, and never holds more than kMaxLineBytes of one.
class LineBuffer {
 public:
  // Consumes `bytes` up to the end of the next line, and returns that line if it has ended.
  std::optional<Line> next(std::string_view& bytes);

  // At the end of the stream: a last line that had no line end.
  std::optional<Line> finish();

 private:
  void append(std::string_view piece);
  Line complete();

  Line line_;
};

}  // namespace sette::wire
