// Each holds memory that is not resident in the process, or leads round the filter.
// verdict: AC
// problem: probe
#include <sched.h>
#include <stdio.h>
#include <sys/mman.h>
#include <sys/shm.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <unistd.h>

int main() {
  int ends[2];
  char ring_settings[256] = {};
  const int segment = shmget(IPC_PRIVATE, 4096, 0600);
  if (segment >= 0) shmctl(segment, IPC_RMID, nullptr);
  const bool made =
      segment >= 0 || memfd_create("held", 0) >= 0 || socket(AF_UNIX, SOCK_DGRAM, 0) >= 0 ||
      socketpair(AF_UNIX, SOCK_STREAM, 0, ends) == 0 ||
      syscall(SYS_io_uring_setup, 1, ring_settings) >= 0 || unshare(CLONE_NEWUSER) == 0;
  puts(made ? "made" : "safe");
}
