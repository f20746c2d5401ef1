#include "base/interrupt.h"

#include <sys/eventfd.h>
#include <unistd.h>

#include <atomic>
#include <csignal>

#include "base/error.h"

namespace judge {
namespace {

std::atomic<int> interrupt_count = 0;
std::atomic<int> interrupt_event = -1;

void note_interrupt(int /*signal*/) {
  // `timeout` and some terminals deliver one request twice.
  if (++interrupt_count > 2) _exit(130);
  eventfd_write(interrupt_event, 1);
}

}  // namespace

void catch_interrupts() {
  interrupt_event = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
  struct sigaction action{};
  action.sa_handler = note_interrupt;
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    struct sigaction old{};
    sigaction(signal, nullptr, &old);
    const bool under_nohup = signal == SIGHUP && old.sa_handler == SIG_IGN;
    if (!under_nohup) sigaction(signal, &action, nullptr);
  }
}

bool is_interrupted() { return interrupt_count > 0; }

void throw_if_interrupted() {
  if (is_interrupted()) throw Interrupted();
}

int interrupt_fd() { return interrupt_event; }

}  // namespace judge
