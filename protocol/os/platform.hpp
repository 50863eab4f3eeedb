#pragma once

namespace sette::os {

// For the few rules that differ on Windows and need none of its calls.
#ifdef _WIN32
inline constexpr bool kWindows = true;
#else
inline constexpr bool kWindows = false;
#endif

}  // namespace sette::os
