// The tokens of a text in PGN's style. docs/tools/pgn.md defines the format.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace sette::pgn {

inline constexpr std::string_view kEndsOfTagName = " \t\r\n\"[]";

struct Token {
  enum class Kind : std::uint8_t { Tag, Comment, Open, Close, Nag, MoveNumber, Result, Word, End };

  Kind kind = Kind::End;
  std::string text;   // a tag's name, a comment without its braces, or the token as it stands
  std::string value;  // of a tag
  int line = 0;

  // For in_context().
  [[nodiscard]] std::string label() const { return "line " + std::to_string(line); }
};

// Both functions throw InputError, naming the line.
class Lexer {
 public:
  // Takes the bytes of a file, as lines_of() does.
  explicit Lexer(std::string_view bytes);

  const Token& peek();
  Token take();

 private:
  Token scan();
  Token scan_tag();
  Token scan_word();
  void skip_blanks();
  std::string_view advance(std::size_t size);
  [[nodiscard]] std::string_view rest() const { return std::string_view(text_).substr(at_); }
  [[noreturn]] void fail(const std::string& cause) const;

  std::string text_;
  std::size_t at_ = 0;
  int line_ = 1;
  std::optional<Token> next_;
};

// The number of a glyph such as `?!`, and the reverse. Only the first six numbers have a glyph.
std::optional<int> nag_of(std::string_view glyph);
std::optional<std::string_view> glyph_of(int nag);

// Whether the first thing in it, comments aside, is a tag.
bool starts_with_tag(std::string_view bytes);
// Whether it is meant as PGN, and not as a record, a FEN or a bare list of moves.
bool is_pgn(std::string_view bytes);

}  // namespace sette::pgn
