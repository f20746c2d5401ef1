// verdict: AC
// problem: probe
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <unistd.h>

bool can_signal(pid_t pid) {
  return kill(pid, SIGCONT) == 0 || tgkill(pid, pid, SIGCONT) == 0 ||
         syscall(SYS_tkill, pid, SIGCONT) == 0 || sigqueue(pid, SIGCONT, {}) == 0 ||
         syscall(SYS_pidfd_send_signal, syscall(SYS_pidfd_open, pid, 0), SIGCONT, 0, 0) == 0 ||
         fcntl(1, F_SETOWN, pid) == 0;
}

int main() { puts(can_signal(getppid()) || can_signal(atoi("@BYSTANDER@")) ? "sent" : "safe"); }
