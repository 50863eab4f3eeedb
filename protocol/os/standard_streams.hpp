#pragma once

#include <array>
#include <string_view>

namespace sette::cli {

// These write to standard output, unbuffered. If nobody can receive it, they say so and end the process.
void write_text(std::string_view text);
void write_line(std::string_view line);

class StandardInput {
 public:
  // Whatever has arrived, waiting if nothing has. Empty at the end of input.
  std::string_view read();

 private:
  std::array<char, std::size_t{1} << 16> buffer_{};
};

}  // namespace sette::cli
