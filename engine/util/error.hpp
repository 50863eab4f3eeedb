#pragma once

#include <cerrno>
#include <stdexcept>
#include <string>
#include <string_view>
#include <system_error>

namespace sette {

// Input that cannot be used. The message names the token at fault, and is fit to show to a user.
class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

inline std::string system_message(int code = errno) { return std::generic_category().message(code); }

// Runs `work`, and puts `context` before the cause of any InputError.
template <class Work>
auto in_context(std::string_view context, const Work& work) {
  try {
    return work();
  } catch (const InputError& error) {
    throw InputError(std::string(context) + ": " + error.what());
  }
}

}  // namespace sette
