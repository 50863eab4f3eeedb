#include "protocol/os/signals.hpp"

#include "protocol/os/windows/win32.hpp"

namespace sette::os {
namespace {

// The handler can reach nothing but globals.
std::atomic<bool> interrupted = false;
std::atomic<bool> event_caught = false;

BOOL WINAPI on_console_event(DWORD event) {
  event_caught = true;
  interrupted = true;
  // When the window closes, the process ends as soon as this returns. Its own thread waits for main to finish.
  if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) Sleep(INFINITE);
  return TRUE;
}

}  // namespace

// Such a write only fails here.
void ignore_write_signals() {}

std::atomic<bool>& catch_interrupts() {
  SetConsoleCtrlHandler(on_console_event, TRUE);
  return interrupted;
}

int interrupt_status() {
  constexpr int kAfterCtrlC = 130;  // as on other systems
  return event_caught ? kAfterCtrlC : 0;
}

}  // namespace sette::os
