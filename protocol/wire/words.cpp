#include "protocol/wire/words.hpp"

#include <algorithm>

#include "engine/util/error.hpp"
#include "engine/util/text.hpp"

namespace sette::wire {
namespace {

constexpr std::string_view kSpacing = " \t\r\v\f";

std::string_view from_first_word(std::string_view text) {
  return text.substr(std::min(text.find_first_not_of(kSpacing), text.size()));
}

}  // namespace

Words::Words(std::string_view line) : rest_(from_first_word(line.substr(0, line.find_last_not_of(kSpacing) + 1))) {}

std::string_view Words::peek() const { return rest_.substr(0, rest_.find_first_of(kSpacing)); }

std::string_view Words::take() {
  const std::string_view word = peek();
  rest_ = from_first_word(rest_.substr(word.size()));
  return word;
}

bool Words::accept(std::string_view keyword) {
  if (done() || !same_word(peek(), keyword)) return false;
  take();
  return true;
}

std::string_view Words::require(std::string_view what, std::string_view after) {
  if (done()) throw InputError(quote(after) + " needs " + std::string(what));
  return take();
}

std::optional<std::int64_t> Words::accept_number() {
  const std::optional<std::int64_t> value = parse_number<std::int64_t>(peek());
  if (value) take();
  return value;
}

std::int64_t Words::require_number(std::string_view after) {
  if (const std::optional<std::int64_t> value = accept_number()) return *value;
  throw InputError(quote(after) + " needs a whole number of at most 18 digits, not " +
                   quote(require("a number", after)));
}

void Words::require_end() const {
  if (!done()) throw InputError("unexpected " + quote(peek()));
}

std::string Words::take_until(std::string_view keyword) {
  std::string text;
  while (!done() && !same_word(peek(), keyword)) text.append(text.empty() ? "" : " ").append(take());
  return text;
}

std::vector<std::string> Words::take_all() {
  std::vector<std::string> all;
  while (!done()) all.emplace_back(take());
  return all;
}

}  // namespace sette::wire
