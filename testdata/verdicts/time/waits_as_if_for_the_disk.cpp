// CLONE_VFORK puts the caller in the state of a process that waits for the disk.
// verdict: TLE
// options: --time-limit 50ms
#include <sched.h>
#include <unistd.h>

alignas(16) char stack[1 << 16];

int rest(void*) { return sleep(60); }

int main() {
  const int flags = CLONE_VM | CLONE_THREAD | CLONE_SIGHAND | CLONE_FILES | CLONE_VFORK;
  if (clone(rest, stack + sizeof stack, flags, nullptr) < 0) rest(nullptr);
}
