#include "protocol/wire/line_buffer.hpp"

#include <utility>

#include "engine/util/text_file.hpp"

namespace sette::wire {
namespace {

constexpr std::size_t kKeptOfLongLine = 80;

}  // namespace

std::optional<Line> LineBuffer::next(std::string_view& bytes) {
  const std::size_t end = bytes.find('\n');
  append(bytes.substr(0, end));
  bytes.remove_prefix(end == std::string_view::npos ? bytes.size() : end + 1);
  if (end == std::string_view::npos) return std::nullopt;
  return complete();
}

std::optional<Line> LineBuffer::finish() {
  if (line_.text.empty()) return std::nullopt;
  return complete();
}

void LineBuffer::append(std::string_view piece) {
  if (line_.too_long) return;
  const std::size_t room = kMaxLineBytes + 1 - line_.text.size();  // one more, for the CR of a CRLF
  line_.too_long = piece.size() > room;
  line_.text.append(piece.substr(0, room));
}

Line LineBuffer::complete() {
  Line line = std::exchange(line_, {});
  if (line.text.ends_with('\r')) line.text.pop_back();
  if (line.text.size() > kMaxLineBytes) line.too_long = true;
  if (line.too_long) line.text = line.text.substr(0, kKeptOfLongLine);
  line.text = std::string(without_byte_order_mark(line.text));
  return line;
}

}  // namespace sette::wire
