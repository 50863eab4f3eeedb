#include "protocol/referee/pgn/lexer.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "engine/seat.hpp"
#include "engine/util/error.hpp"
#include "engine/util/text.hpp"
#include "engine/util/text_file.hpp"
#include "protocol/referee/game_record.hpp"

namespace sette::pgn {
namespace {

constexpr std::string_view kSpaces = " \t\n";
constexpr std::string_view kDigits = "0123456789";
constexpr std::array<std::string_view, 6> kGlyphs{"!", "?", "!!", "??", "!?", "?!"};

// A comment's line breaks are only those of the page that it stood on.
std::string on_one_line(std::string_view text) {
  const std::vector<std::string_view> pieces = words(text, kSpaces);
  return join(std::vector<std::string>(pieces.begin(), pieces.end()), " ");
}

bool is_result(std::string_view word) {
  constexpr std::array<std::string_view, 6> kShares{"0", "1", "1/2", "1/3", "1/4", "½"};
  const std::vector<std::string_view> parts = split(word, '-');
  const auto is_share = [&](std::string_view part) { return std::ranges::count(kShares, part) > 0; };
  return word == "*" || (parts.size() > 1 && std::ranges::all_of(parts, is_share));
}

// Of the `12.` or `12...` at its start. Editors turn three dots into an ellipsis.
std::size_t move_number_size(std::string_view text) {
  constexpr std::string_view kEllipsis = "…";
  const std::size_t digits = std::min(text.find_first_not_of(kDigits), text.size());
  if (text.substr(digits).starts_with(kEllipsis)) return digits + kEllipsis.size();
  const std::size_t end = std::min(text.find_first_not_of('.', digits), text.size());
  return end > digits ? end : 0;
}

// The start of a large file is enough to tell its kind, and a text that cannot be scanned has no more tokens.
template <class Test>
bool any_early_token(std::string_view bytes, std::size_t count, const Test& test) {
  try {
    Lexer lexer(bytes.substr(0, std::size_t{1} << 20));
    for (; count > 0; --count) {
      while (lexer.peek().kind == Token::Kind::Comment) lexer.take();
      if (test(lexer.take())) return true;
    }
    return false;
  } catch (const InputError&) {
    return false;
  }
}

}  // namespace

Lexer::Lexer(std::string_view bytes) : text_(join(lines_of(bytes), "\n")) {}

const Token& Lexer::peek() {
  if (!next_) next_ = scan();
  return *next_;
}

Token Lexer::take() {
  Token token = peek();
  next_.reset();
  return token;
}

std::string_view Lexer::advance(std::size_t size) {
  const std::string_view passed = rest().substr(0, size);
  at_ += passed.size();
  line_ += static_cast<int>(std::ranges::count(passed, '\n'));
  return passed;
}

void Lexer::skip_blanks() {
  advance(rest().find_first_not_of(kSpaces));
  while (rest().starts_with('%') && (at_ == 0 || text_[at_ - 1] == '\n')) {
    advance(rest().find('\n'));
    advance(rest().find_first_not_of(kSpaces));
  }
}

Token Lexer::scan() {
  skip_blanks();
  const int line = line_;
  if (rest().empty()) return {Token::Kind::End, "", "", line};
  switch (rest().front()) {
    case '[': return scan_tag();
    case '(': return {Token::Kind::Open, std::string(advance(1)), "", line};
    case ')': return {Token::Kind::Close, std::string(advance(1)), "", line};
    case ';': return {Token::Kind::Comment, on_one_line(advance(rest().find('\n')).substr(1)), "", line};
    case '{': {
      const std::size_t end = rest().find('}');
      if (end == std::string_view::npos) fail("the comment is never closed with }");
      return {Token::Kind::Comment, on_one_line(advance(end + 1).substr(1, end - 1)), "", line};
    }
    default: return scan_word();
  }
}

Token Lexer::scan_tag() {
  const std::string_view start = rest();
  const auto require = [&](char wanted) {
    advance(rest().find_first_not_of(kSpaces));
    if (!rest().starts_with(wanted))
      fail(quote(start.substr(0, start.find('\n'))) + R"( is not a tag of the form [Name "value"])");
    advance(1);
  };
  Token tag{Token::Kind::Tag, "", "", line_};
  require('[');
  advance(rest().find_first_not_of(kBlanks));
  tag.text = advance(rest().find_first_of(kEndsOfTagName));
  if (tag.text.empty()) fail("the tag has no name");
  require('"');
  while (!rest().empty() && !rest().starts_with('"')) {
    if (rest().starts_with("\\\"") || rest().starts_with("\\\\")) advance(1);
    const char letter = advance(1).front();
    tag.value += letter == '\n' ? ' ' : letter;  // a mail program has wrapped it
  }
  require('"');
  require(']');
  return tag;
}

Token Lexer::scan_word() {
  constexpr std::string_view kEnds = " \t\n{}()[];$";
  const int line = line_;
  if (const std::size_t size = move_number_size(rest()); size > 0)
    return {Token::Kind::MoveNumber, std::string(advance(size)), "", line};
  std::string word(advance(rest().find_first_of(kEnds, 1)));
  while (word.ends_with(',')) {  // a set-up may be broken after a comma
    skip_blanks();
    const std::string_view part = advance(rest().find_first_of(kEnds));
    if (part.empty()) break;
    word += part;
  }
  if (word.starts_with('$')) return {Token::Kind::Nag, word, "", line};
  return {is_result(word) ? Token::Kind::Result : Token::Kind::Word, word, "", line};
}

void Lexer::fail(const std::string& cause) const { throw InputError("line " + std::to_string(line_) + ": " + cause); }

std::optional<int> nag_of(std::string_view glyph) {
  const auto found = std::ranges::find(kGlyphs, glyph);
  return found == kGlyphs.end() ? std::nullopt : std::optional(static_cast<int>(found - kGlyphs.begin()) + 1);
}

std::optional<std::string_view> glyph_of(int nag) {
  return nag >= 1 && std::cmp_less_equal(nag, kGlyphs.size()) ? std::optional(kGlyphs.at(nag - 1)) : std::nullopt;
}

bool starts_with_tag(std::string_view bytes) {
  const std::string_view text = trimmed(without_byte_order_mark(bytes));
  const bool opens_one = text.size() > 1 && text[0] == '[' && lower(text[1]) != upper(text[1]);  // even a broken one
  return opens_one || any_early_token(bytes, 1, [](const Token& token) { return token.kind == Token::Kind::Tag; });
}

bool is_pgn(std::string_view bytes) {
  if (referee::starts_like_record(bytes)) return false;
  const auto only_in_pgn = [](const Token& token) {
    const bool is_number = token.kind == Token::Kind::MoveNumber && kDigits.find(token.text[0]) != std::string::npos;
    return is_number || token.kind == Token::Kind::Result;
  };
  constexpr std::size_t kLongestGame = 10'000;
  return starts_with_tag(bytes) || any_early_token(bytes, kLongestGame + kMaxSeats + 1, only_in_pgn);
}

}  // namespace sette::pgn
