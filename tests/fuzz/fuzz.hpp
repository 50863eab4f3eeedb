// What the libFuzzer targets share. A parser may refuse its input, but only with an InputError.
#pragma once

#include <cstdio>
#include <cstdlib>
#include <string_view>

#include "engine/util/error.hpp"

namespace sette::fuzz {

// Each target defines it.
void try_input(std::string_view input);

inline void require(bool condition, const char* promise) {
  if (condition) return;
  static_cast<void>(std::fprintf(stderr, "broken promise: %s\n", promise));
  std::abort();
}

// False if it was refused.
template <class Work>
bool accepts(const Work& work) {
  try {
    work();
    return true;
  } catch (const InputError& error) {
    require(*error.what() != '\0', "a refusal names its cause");
    return false;
  }
}

}  // namespace sette::fuzz
