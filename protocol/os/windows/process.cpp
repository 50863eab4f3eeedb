#include "protocol/os/process.hpp"

#include <array>
#include <format>
#include <random>
#include <vector>

#include "engine/util/error.hpp"
#include "engine/util/text.hpp"
#include "protocol/os/windows/win32.hpp"

// clang-format off: it needs windows.h first
#include <shellapi.h>
// clang-format on

namespace sette::os {
namespace {

struct Pipe {
  Descriptor ours;
  Descriptor theirs;
};

enum class ChildWill : std::uint8_t { Read, Write };

// Only a named pipe can be waited for with a deadline. The child's end blocks as usual.
Pipe make_pipe(ChildWill use) {
  constexpr DWORD kBufferBytes = 1 << 16;
  std::random_device random;
  const std::wstring name = std::format(LR"(\\.\pipe\sette-{:x}-{:x}-{:x})", GetCurrentProcessId(), random(), random());
  const DWORD direction = use == ChildWill::Read ? PIPE_ACCESS_OUTBOUND : PIPE_ACCESS_INBOUND;
  const DWORD access =
      use == ChildWill::Read ? GENERIC_READ | FILE_WRITE_ATTRIBUTES : GENERIC_WRITE | FILE_READ_ATTRIBUTES;
  SECURITY_ATTRIBUTES inheritable{sizeof inheritable, nullptr, TRUE};
  Pipe pipe;
  pipe.ours = Descriptor(
      unless_invalid(CreateNamedPipeW(name.c_str(), direction | FILE_FLAG_OVERLAPPED | FILE_FLAG_FIRST_PIPE_INSTANCE,
                                      PIPE_REJECT_REMOTE_CLIENTS, 1, kBufferBytes, kBufferBytes, 0, nullptr)));
  if (pipe.ours.is_open())
    pipe.theirs =
        Descriptor(unless_invalid(CreateFileW(name.c_str(), access, 0, &inheritable, OPEN_EXISTING, 0, nullptr)));
  if (!pipe.theirs.is_open()) throw InputError("cannot make a pipe: " + last_error().message());
  return pipe;
}

// All that runs in it dies when its handle is closed, as the system does for a process that is killed.
Descriptor make_job() {
  Descriptor job(CreateJobObjectW(nullptr, nullptr));
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
  // A crash ends an engine at once, and does not wait in a dialog.
  limits.BasicLimitInformation.LimitFlags =
      JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
  if (!job.is_open() ||
      SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits, sizeof limits) == 0)
    throw InputError("cannot make a job object: " + last_error().message());
  return job;
}

// Has the child start in the job, with these standard streams and no other handle: another thread may be starting a
// sibling at this instant.
class Startup {
 public:
  Startup(const std::array<HANDLE, 3>& streams, HANDLE job) : streams_(streams), job_(job) {
    SIZE_T bytes = 0;
    InitializeProcThreadAttributeList(nullptr, 2, 0, &bytes);
    attributes_.resize(bytes);
    auto* list = info_.lpAttributeList = reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(attributes_.data());
    if (InitializeProcThreadAttributeList(list, 2, 0, &bytes) == 0 ||
        !add(PROC_THREAD_ATTRIBUTE_HANDLE_LIST, streams_.data(), sizeof streams_) ||
        !add(PROC_THREAD_ATTRIBUTE_JOB_LIST, static_cast<void*>(&job_), sizeof job_))
      throw InputError("cannot prepare a process: " + last_error().message());
    info_.StartupInfo.cb = sizeof info_;
    info_.StartupInfo.dwFlags = STARTF_USESTDHANDLES;
    info_.StartupInfo.hStdInput = streams[0];
    info_.StartupInfo.hStdOutput = streams[1];
    info_.StartupInfo.hStdError = streams[2];
  }
  Startup(const Startup&) = delete;
  Startup& operator=(const Startup&) = delete;
  ~Startup() { DeleteProcThreadAttributeList(info_.lpAttributeList); }

  STARTUPINFOW* get() { return &info_.StartupInfo; }

 private:
  bool add(DWORD_PTR attribute, void* value, SIZE_T bytes) const {
    return UpdateProcThreadAttribute(info_.lpAttributeList, 0, attribute, value, bytes, nullptr, nullptr) != 0;
  }

  std::array<HANDLE, 3> streams_;
  HANDLE job_;
  std::vector<std::byte> attributes_;
  STARTUPINFOEXW info_{};
};

// A child inherits the affinity of this process, and not that of a thread which pin_thread() has narrowed.
void pass_on_affinity(HANDLE child) {
  DWORD_PTR allowed = 0;
  DWORD_PTR all = 0;
  GROUP_AFFINITY thread{};
  if (GetProcessAffinityMask(GetCurrentProcess(), &allowed, &all) != 0 &&
      GetThreadGroupAffinity(GetCurrentThread(), &thread) != 0 && thread.Mask != allowed)
    SetProcessAffinityMask(child, thread.Mask);
}

// Starts it in a process group of its own, which Ctrl-C does not reach. Throws InputError.
Descriptor spawn(const Command& command, Startup& startup) {
  const std::filesystem::path program = std::filesystem::path(command.program).make_preferred();
  const std::filesystem::path folder = command.folder.empty() ? "" : std::filesystem::absolute(command.folder);
  std::wstring line = to_utf16(windows_command_line(program.string(), command.arguments));
  DWORD flags = EXTENDED_STARTUPINFO_PRESENT | CREATE_NEW_PROCESS_GROUP | CREATE_SUSPENDED;
  if (GetConsoleCP() == 0) flags |= CREATE_NO_WINDOW;  // with no console to share, each child would open its own
  PROCESS_INFORMATION child{};
  if (CreateProcessW(program.c_str(), line.data(), nullptr, nullptr, TRUE, flags, nullptr,
                     folder.empty() ? nullptr : folder.c_str(), startup.get(), &child) == 0) {
    const std::error_code error = last_error();
    const bool foreign = error.value() == ERROR_BAD_EXE_FORMAT;  // its message has a gap for a name
    throw InputError("cannot start " + quote(program.string()) + ": " +
                     (foreign ? "it is not a Windows program; put a script's interpreter before it" : error.message()));
  }
  const Descriptor thread(child.hThread);
  pass_on_affinity(child.hProcess);
  ResumeThread(thread.get());
  return Descriptor(child.hProcess);
}

}  // namespace

void open_browser(const std::string& link) {
  ShellExecuteW(nullptr, L"open", to_utf16(link).c_str(), nullptr, nullptr, SW_SHOWNORMAL);
}

Process::Process(const Command& command) : job_(make_job()) {
  Pipe in = make_pipe(ChildWill::Read);
  Pipe out = make_pipe(ChildWill::Write);
  Pipe err = make_pipe(ChildWill::Write);
  Startup startup({in.theirs.get(), out.theirs.get(), err.theirs.get()}, job_.get());
  process_ = spawn(command, startup);
  input = std::move(in.ours);
  output = std::move(out.ours);
  errors = std::move(err.ours);
}

Process::~Process() {
  TerminateJobObject(job_.get(), 1);
  WaitForSingleObject(process_.get(), INFINITE);
}

std::optional<std::string> Process::wait_for_exit(std::chrono::milliseconds timeout) const {
  constexpr DWORD kFirstException = 0xC0000000;
  const auto wait = static_cast<DWORD>(std::clamp<std::int64_t>(timeout.count(), 0, INFINITE - 1));
  DWORD status = 0;
  if (WaitForSingleObject(process_.get(), wait) != WAIT_OBJECT_0 || GetExitCodeProcess(process_.get(), &status) == 0)
    return std::nullopt;
  return status < kFirstException ? std::format("exited with status {}", status)
                                  : std::format("was ended by exception 0x{:X}", status);
}

}  // namespace sette::os
