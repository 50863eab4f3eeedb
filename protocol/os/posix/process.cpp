#include "protocol/os/process.hpp"

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/syscall.h>
#endif

#include <array>
#include <csignal>
#include <thread>

#include "engine/util/error.hpp"
#include "engine/util/text.hpp"

namespace sette::os {
namespace {

struct Pipe {
  Descriptor reading;
  Descriptor writing;
};

Pipe make_pipe() {
  std::array<int, 2> ends{};
  if (pipe(ends.data()) != 0) throw InputError("cannot make a pipe: " + system_message());
  return {Descriptor(ends[0]), Descriptor(ends[1])};
}

// All that the child needs, since it may not allocate between fork and exec.
struct Launch {
  std::vector<char*> argv;
  const char* folder;  // null for this process's own
  std::array<int, 3> streams;
  int failures;  // a pipe for its errno, which a successful exec closes
  int descriptor_limit;
};

void close_descriptors(int first, int limit) {
#ifdef SYS_close_range
  if (syscall(SYS_close_range, first, ~0U, 0) == 0) return;  // since Linux 5.9
#endif
  for (int descriptor = first; descriptor < limit; ++descriptor) close(descriptor);
}

// None of the signal handling that this process has set up for itself.
void reset_signals() {
  for (int number = 1; number < NSIG; ++number) static_cast<void>(std::signal(number, SIG_DFL));
  sigset_t none;
  sigemptyset(&none);
  pthread_sigmask(SIG_SETMASK, &none, nullptr);
}

[[noreturn]] void execute_in_child(const Launch& launch) {
  constexpr int kFailures = STDERR_FILENO + 1;
  setpgid(0, 0);
  reset_signals();
  for (int stream = 0; stream < 3; ++stream) dup2(launch.streams.at(stream), stream);
  dup2(launch.failures, kFailures);
  fcntl(kFailures, F_SETFD, FD_CLOEXEC);
  // Neither Asio nor a C++ stream opens with close-on-exec, and another thread may have been opening one.
  close_descriptors(kFailures + 1, launch.descriptor_limit);
  if (launch.folder == nullptr || chdir(launch.folder) == 0) execv(launch.argv[0], launch.argv.data());
  const int error = errno;
  _exit(write(kFailures, &error, sizeof error) > 0 ? 127 : 126);
}

// Returns the child's number, or -1 with the cause in errno. No handler of ours may run in the child.
pid_t fork_with_signals_blocked(const Launch& launch) {
  sigset_t all;
  sigset_t usual;
  sigfillset(&all);
  pthread_sigmask(SIG_SETMASK, &all, &usual);
  const pid_t pid = fork();
  if (pid == 0) execute_in_child(launch);
  pthread_sigmask(SIG_SETMASK, &usual, nullptr);
  return pid;
}

void reap(pid_t pid) {
  while (waitpid(pid, nullptr, 0) < 0 && errno == EINTR) {
  }
}

// Starts it in a process group of its own, with these as its standard streams. Throws InputError.
pid_t spawn(Command command, const std::array<int, 3>& streams) {
  std::string program = command.program;
  Pipe failures = make_pipe();
  const char* folder = command.folder.empty() ? nullptr : command.folder.c_str();
  Launch launch{{program.data()}, folder, streams, failures.writing.get(), getdtablesize()};
  for (std::string& argument : command.arguments) launch.argv.push_back(argument.data());
  launch.argv.push_back(nullptr);

  const pid_t pid = fork_with_signals_blocked(launch);
  int error = pid < 0 ? errno : 0;
  failures.writing = Descriptor();
  while (read(failures.reading.get(), &error, sizeof error) < 0 && errno == EINTR) {
  }
  if (error == 0) return pid;
  if (pid > 0) reap(pid);
  throw InputError("cannot start " + quote(program) + ": " + system_message(error));
}

#ifdef __APPLE__
constexpr std::array kBrowserOpeners{"open"};
#else
constexpr std::array kBrowserOpeners{"xdg-open", "wslview", "sensible-browser"};
#endif

}  // namespace

void open_browser(const std::string& link) {
  const Descriptor nowhere(open("/dev/null", O_RDWR | O_CLOEXEC));
  for (const char* opener : kBrowserOpeners) {
    const std::optional<std::filesystem::path> program = find_on_path(opener);
    if (!program) continue;
    try {
      spawn({*program, {link}, {}}, {nowhere.get(), nowhere.get(), nowhere.get()});
      return;
    } catch (const InputError&) {
      continue;  // the next one may start
    }
  }
}

Process::Process(const Command& command) {
  Pipe in = make_pipe();
  Pipe out = make_pipe();
  Pipe err = make_pipe();
  pid_ = spawn(command, {in.reading.get(), out.writing.get(), err.writing.get()});
  input = std::move(in.writing);
  output = std::move(out.reading);
  errors = std::move(err.reading);
}

Process::~Process() {
  kill(-pid_, SIGKILL);
  kill(pid_, SIGKILL);  // in case it has left its group
  reap(pid_);
}

std::optional<std::string> Process::wait_for_exit(std::chrono::milliseconds timeout) const {
  const auto deadline = std::chrono::steady_clock::now() + timeout;
  while (true) {
    siginfo_t end{};
    // It stays unreaped until the destructor, so that its number cannot pass to a stranger.
    if (waitid(P_PID, static_cast<id_t>(pid_), &end, WEXITED | WNOHANG | WNOWAIT) == 0 && end.si_pid != 0) {
      return (end.si_code == CLD_EXITED ? "exited with status " : "was killed by signal ") +
             std::to_string(end.si_status);
    }
    if (std::chrono::steady_clock::now() >= deadline) return std::nullopt;
    std::this_thread::sleep_for(std::chrono::milliseconds{1});
  }
}

}  // namespace sette::os
