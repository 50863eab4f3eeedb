#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace sette::wire {

// Reads a line word by word. The line must outlive it.
class Words {
 public:
  explicit Words(std::string_view line);

  [[nodiscard]] bool done() const { return rest_.empty(); }
  // Empty at the end of the line.
  [[nodiscard]] std::string_view peek() const;
  std::string_view take();

  // Takes the next word if it is this keyword.
  bool accept(std::string_view keyword);
  // Takes the next word if it is a whole number.
  std::optional<std::int64_t> accept_number();
  // Takes the next word, which `after` needs.
  std::string_view require(std::string_view what, std::string_view after);
  std::int64_t require_number(std::string_view after);
  void require_end() const;

  // The words up to this keyword or the end, joined by single spaces.
  std::string take_until(std::string_view keyword);
  std::vector<std::string> take_all();
  // All that is left, with its inner spacing as it stands.
  [[nodiscard]] std::string_view rest() const { return rest_; }

 private:
  std::string_view rest_;
};

}  // namespace sette::wire
