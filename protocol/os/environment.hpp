// What this process can learn of its surroundings.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace sette::os {

// The file that this process runs, or where that cannot be told, a name to look for on PATH.
std::filesystem::path own_program();

std::uint64_t process_id();

std::optional<std::string> environment_variable(const char* name);

// Where Sette keeps this user's data. Nothing if they have no home folder.
std::optional<std::filesystem::path> default_state_folder();

// The cores that its affinity mask and its container's quota leave it, and at least one.
int usable_cores();

// The numbers of the CPUs in its affinity mask. Throws InputError on macOS, which has none.
std::vector<int> allowed_cpus();
// Keeps the calling thread, and the processes that it starts, on these. Throws InputError.
void pin_thread(std::span<const int> cpus);

// Raises its limit on open files to at least that, as far as the hard limit allows. Returns the limit that it then has.
std::uint64_t allow_open_files(std::uint64_t wanted);

}  // namespace sette::os
