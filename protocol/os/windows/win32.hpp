// The Windows API, and what this folder's files need around it.
#pragma once

#include <boost/locale/encoding_utf.hpp>
#include <windows.h>

#include <algorithm>
#include <string>
#include <string_view>

namespace sette::os {

inline constexpr DWORD kShareAll = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

inline std::wstring to_utf16(std::string_view text) {
  return boost::locale::conv::utf_to_utf<wchar_t>(text.data(), text.data() + text.size());
}

inline std::string to_utf8(std::wstring_view text) {
  return boost::locale::conv::utf_to_utf<char>(text.data(), text.data() + text.size());
}

// Some calls fail with null, and others with this.
inline HANDLE unless_invalid(HANDLE handle) { return handle == INVALID_HANDLE_VALUE ? nullptr : handle; }

// As much of `size` as one read or write takes.
inline DWORD one_transfer(std::size_t size) { return static_cast<DWORD>(std::min<std::size_t>(size, 1 << 20)); }

inline bool write_bytes(HANDLE file, std::string_view bytes) {
  for (DWORD written = 0; !bytes.empty(); bytes.remove_prefix(written)) {
    if (WriteFile(file, bytes.data(), one_transfer(bytes.size()), &written, nullptr) == 0) return false;
  }
  return true;
}

}  // namespace sette::os
