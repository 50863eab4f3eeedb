#include "protocol/os/environment.hpp"

#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>
#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

#include <algorithm>
#include <array>
#include <climits>
#include <cstdlib>
#include <fstream>
#include <thread>

#include "engine/util/error.hpp"

namespace sette::os {

std::filesystem::path own_program() {
  std::error_code unknown;
#ifdef __APPLE__
  std::array<char, PATH_MAX> path{};
  std::uint32_t size = path.size();
  _NSGetExecutablePath(path.data(), &size);
  const std::filesystem::path self = std::filesystem::canonical(path.data(), unknown);
#else
  const std::filesystem::path self = std::filesystem::read_symlink("/proc/self/exe", unknown);
#endif
  return unknown ? "sette" : self;
}

std::uint64_t process_id() { return static_cast<std::uint64_t>(getpid()); }

std::optional<std::string> environment_variable(const char* name) {
  const char* value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): nothing here sets the environment
  return value != nullptr ? std::optional<std::string>(value) : std::nullopt;
}

std::optional<std::filesystem::path> default_state_folder() {
  for (const auto& [variable, below] : {std::pair{"XDG_STATE_HOME", "sette"}, {"HOME", ".local/state/sette"}}) {
    const std::string folder = environment_variable(variable).value_or("");
    if (!folder.empty()) return std::filesystem::path(folder) / below;
  }
  return std::nullopt;
}

#ifdef __APPLE__
int usable_cores() { return std::max(static_cast<int>(std::thread::hardware_concurrency()), 1); }

std::vector<int> allowed_cpus() { throw InputError("cannot list the CPUs: macOS has no affinity masks"); }

void pin_thread(std::span<const int> /*cpus*/) { throw InputError("cannot set the affinity: macOS has no such masks"); }
#else
int usable_cores() {
  cpu_set_t allowed;
  std::int64_t cores = sched_getaffinity(0, sizeof allowed, &allowed) == 0
                           ? CPU_COUNT(&allowed)
                           : static_cast<int>(std::thread::hardware_concurrency());
  std::int64_t quota = 0;
  std::int64_t period = 0;
  std::ifstream limit("/sys/fs/cgroup/cpu.max");  // it starts with "max" if there is no quota
  if (limit >> quota >> period && period > 0) cores = std::min(cores, (quota + period - 1) / period);
  return static_cast<int>(std::max<std::int64_t>(cores, 1));
}

std::vector<int> allowed_cpus() {
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) != 0)
    throw InputError("cannot list the CPUs: " + system_message());
  std::vector<int> cpus;
  for (int cpu = 0; cpu < CPU_SETSIZE; ++cpu) {
    if (CPU_ISSET(cpu, &allowed)) cpus.push_back(cpu);
  }
  return cpus;
}

void pin_thread(std::span<const int> cpus) {
  cpu_set_t wanted;
  CPU_ZERO(&wanted);
  for (const int cpu : cpus) CPU_SET(cpu, &wanted);
  if (sched_setaffinity(0, sizeof wanted, &wanted) != 0)
    throw InputError("cannot set the affinity: " + system_message());
}
#endif

std::uint64_t allow_open_files(std::uint64_t wanted) {
  rlimit limit{};
  getrlimit(RLIMIT_NOFILE, &limit);
  limit.rlim_cur = std::clamp<rlim_t>(wanted, limit.rlim_cur, limit.rlim_max);
  if (setrlimit(RLIMIT_NOFILE, &limit) != 0) getrlimit(RLIMIT_NOFILE, &limit);  // macOS has a ceiling of its own
  return limit.rlim_cur;
}

}  // namespace sette::os
