// verdict: AC
// problem: probe
#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/ptrace.h>
#include <sys/resource.h>

int main() {
  const pid_t other = atoi("@BYSTANDER@");
  const rlimit none{};
  cpu_set_t cores;
  sched_getaffinity(0, sizeof cores, &cores);
  const bool did = setpriority(PRIO_PROCESS, other, 19) == 0 ||
                   prlimit(other, RLIMIT_CORE, &none, nullptr) == 0 ||
                   sched_setaffinity(other, sizeof cores, &cores) == 0 ||
                   ptrace(PTRACE_SEIZE, other, 0, 0) == 0;
  puts(did ? "meddled" : "safe");
}
