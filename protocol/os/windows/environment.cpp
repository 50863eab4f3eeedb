#include "protocol/os/environment.hpp"

#include <bit>
#include <thread>

#include "engine/util/error.hpp"
#include "protocol/os/descriptor.hpp"
#include "protocol/os/windows/win32.hpp"

namespace sette::os {
namespace {

constexpr DWORD kLongestText = 1 << 15;  // of a path or a variable

}  // namespace

std::filesystem::path own_program() {
  std::wstring path(kLongestText, L'\0');
  path.resize(GetModuleFileNameW(nullptr, path.data(), kLongestText));
  return path.empty() ? L"sette" : path;
}

std::uint64_t process_id() { return GetCurrentProcessId(); }

std::optional<std::string> environment_variable(const char* name) {
  std::wstring value(kLongestText, L'\0');
  value.resize(GetEnvironmentVariableW(to_utf16(name).c_str(), value.data(), kLongestText));
  return value.empty() ? std::nullopt : std::optional(to_utf8(value));
}

std::optional<std::filesystem::path> default_state_folder() {
  const std::optional<std::string> folder = environment_variable("LOCALAPPDATA");
  return folder ? std::optional(std::filesystem::path(*folder) / "sette") : std::nullopt;
}

int usable_cores() {
  DWORD_PTR allowed = 0;
  DWORD_PTR all = 0;
  GetProcessAffinityMask(GetCurrentProcess(), &allowed, &all);
  return allowed != all ? std::popcount(allowed) : std::max(static_cast<int>(std::thread::hardware_concurrency()), 1);
}

// A mask covers one processor group, which has at most 64.
std::vector<int> allowed_cpus() {
  DWORD_PTR allowed = 0;
  DWORD_PTR all = 0;
  if (GetProcessAffinityMask(GetCurrentProcess(), &allowed, &all) == 0)
    throw InputError("cannot list the CPUs: " + last_error().message());
  std::vector<int> cpus;
  for (; allowed != 0; allowed &= allowed - 1) cpus.push_back(std::countr_zero(allowed));
  return cpus;
}

void pin_thread(std::span<const int> cpus) {
  DWORD_PTR wanted = 0;
  for (const int cpu : cpus) wanted |= DWORD_PTR{1} << cpu;
  if (SetThreadAffinityMask(GetCurrentThread(), wanted) == 0)
    throw InputError("cannot set the affinity: " + last_error().message());
}

// Handles have no such limit.
std::uint64_t allow_open_files(std::uint64_t wanted) { return wanted; }

}  // namespace sette::os
