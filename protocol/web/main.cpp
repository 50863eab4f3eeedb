// The engine in WebAssembly. Its lines come from and go to engine_library.js.
#include <array>
#include <cstdint>

#include "protocol/uci/serve.hpp"

// `has_input` is 1 while there is input to read. With threads it is the futex on which the engine waits.
extern "C" {
void sette_listen(std::int32_t* has_input);
// Returns `has_input` once it is set or the time is up.
std::int32_t sette_wait(std::int32_t* has_input, std::int32_t milliseconds);
// Gives nothing at the end of the input.
std::size_t sette_read(char* buffer, std::size_t size);
void sette_write_line(const char* text, std::size_t size);
}

int main() {
  static std::int32_t has_input = 0;
  std::array<char, 1 << 16> buffer{};
  sette::uci::Engine engine([](std::string_view line) { sette_write_line(line.data(), line.size()); });
  sette_listen(&has_input);
  sette::uci::serve_by_polling(engine, [&](sette::Milliseconds wait) -> std::optional<std::string_view> {
    if (sette_wait(&has_input, static_cast<std::int32_t>(wait.count())) == 0) return "";
    const std::size_t size = sette_read(buffer.data(), buffer.size());
    return size > 0 ? std::optional(std::string_view(buffer.data(), size)) : std::nullopt;
  });
}
