#include "protocol/os/signals.hpp"

#include <csignal>

namespace sette::os {
namespace {

// A signal handler can reach nothing but globals.
std::atomic<bool> interrupted = false;
std::atomic<int> signal_caught = 0;

extern "C" void on_signal(int number) {
  signal_caught = number;
  interrupted = true;
}

}  // namespace

void ignore_write_signals() {
  for (const int number : {SIGPIPE, SIGXFSZ}) static_cast<void>(std::signal(number, SIG_IGN));
}

std::atomic<bool>& catch_interrupts() {
  for (const int number : {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGUSR1, SIGUSR2, SIGALRM, SIGXCPU}) {
    struct sigaction action{};
    sigaction(number, nullptr, &action);
    if (number == SIGHUP && action.sa_handler == SIG_IGN) continue;
    action.sa_handler = on_signal;
    action.sa_flags = SA_RESTART;
    sigaction(number, &action, nullptr);
  }
  static_cast<void>(std::signal(SIGCHLD, SIG_DFL));  // if it were ignored, children could not be waited for
  return interrupted;
}

int interrupt_status() { return signal_caught == 0 ? 0 : 128 + signal_caught; }

}  // namespace sette::os
