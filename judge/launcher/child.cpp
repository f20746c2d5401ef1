#include "launcher/child.h"

#include <fcntl.h>
#include <linux/seccomp.h>
#include <sched.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <sys/sysinfo.h>
#include <sys/wait.h>

#include <algorithm>
#include <csignal>

#include "launcher/identity.h"

namespace judge::launcher {
namespace {

// Prepared by the launcher. Until it executes, the child shares our memory while we wait, so it
// makes only system calls, and reports a failure by writing here.
struct Handover {
  const Cell& cell;
  const Launch& launch;
  std::vector<char*> arguments;
  std::vector<char*> environment;
  std::vector<sock_filter> filter;
  const char* failed_step = nullptr;
  int failure = 0;
};

std::vector<char*> null_terminated(const std::vector<std::string>& texts) {
  std::vector<char*> pointers;
  pointers.reserve(texts.size() + 1);
  for (const std::string& text : texts) pointers.push_back(const_cast<char*>(text.c_str()));
  pointers.push_back(nullptr);
  return pointers;
}

bool set_limit(int resource, rlim_t wanted, bool may_be_raised = false) {
  rlimit limit{};
  if (getrlimit(resource, &limit) != 0) return false;
  limit.rlim_cur = std::min(wanted, limit.rlim_max);
  if (!may_be_raised) limit.rlim_max = limit.rlim_cur;
  return setrlimit(resource, &limit) == 0;
}

// Backstops, and bounds on what the kernel holds for a run. The launcher enforces the real limits.
bool set_limits(const Request& request, bool allows_children) {
  struct sysinfo host {};
  sysinfo(&host);
  // The kernel counts all of a user's tasks, not only this run's.
  const rlim_t tasks = host.procs + 2 * most_tasks;
  return set_limit(RLIMIT_STACK, request.stack_limit, true) &&
         set_limit(RLIMIT_CPU, request.cpu_limit / 1'000'000 + 5) &&
         set_limit(RLIMIT_FSIZE, request.scratch_limit + 1) && set_limit(RLIMIT_NPROC, tasks) &&
         set_limit(RLIMIT_NOFILE, allows_children ? 1024 : 128);
}

bool install_filter(std::vector<sock_filter>& filter) {
  const auto pid = static_cast<std::uint32_t>(getpid());
  for (sock_filter& instruction : filter) {
    if (instruction.k == own_pid_placeholder) instruction.k = pid;
  }
  const sock_fprog program{static_cast<unsigned short>(filter.size()), filter.data()};
  return syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, SECCOMP_FILTER_FLAG_SPEC_ALLOW, &program) ==
         0;
}

// Returns only on failure, with the step that failed.
const char* confine_and_execute(Handover& handover) {
  const Cell& cell = handover.cell;
  const Launch& launch = handover.launch;
  if (setpgid(0, 0) != 0 || prctl(PR_SET_PDEATHSIG, SIGKILL) != 0) return "set apart";
  if (fchdir(cell.scratch.descriptor()) != 0) return "give a scratch folder to";
  for (int fd = 0; fd <= answer_descriptor; ++fd) {
    if (dup2(launch.streams[fd], fd) < 0) return "give streams to";
  }
  signal(SIGXFSZ, SIG_DFL);
  if (launch.request.ignores_broken_pipe) signal(SIGPIPE, SIG_IGN);
  if (!drop_capabilities()) return "take capabilities from";
  if (cell.landlock && !cell.landlock->restrict_self()) return "apply Landlock to";
  if (!set_limits(launch.request, cell.setup.allows_children)) return "set limits on";
  if (!install_filter(handover.filter) && cell.setup.confinement != Confinement::none) {
    return "apply seccomp to";
  }
  execve(handover.arguments[0], handover.arguments.data(), handover.environment.data());
  return "execute";
}

int child_main(void* argument) {
  auto& handover = *static_cast<Handover*>(argument);
  handover.failed_step = confine_and_execute(handover);
  handover.failure = errno;
  _exit(127);
}

}  // namespace

Child::Child(const Cell& cell, const Launch& launch) {
  Handover handover{cell, launch, null_terminated(launch.command),
                    null_terminated(launch.environment), cell.filter};
  alignas(16) static std::array<char, 32 << 10> stack;
  int pidfd = -1;
  pid_ = checked(clone(child_main, stack.end(), CLONE_VM | CLONE_VFORK | CLONE_PIDFD | SIGCHLD,
                       &handover, &pidfd),
                 "start a process");
  pidfd_ = Descriptor(pidfd);
  if (handover.failed_step != nullptr) {
    waitpid(pid_, nullptr, 0);
    errno = handover.failure;
    checked(-1, handover.failed_step + (" " + launch.command.front()));
  }
  if (cell.landlock) {
    proc_folder_ = Descriptor(open(("/proc/" + std::to_string(pid_)).c_str(), O_PATH | O_CLOEXEC));
  }
}

Child::~Child() {
  rusage ignored{};
  if (pid_ != 0) end(ignored);
}

int Child::end(rusage& usage) {
  // The group is ours: we made it, seccomp lets nothing leave it, and its leader is not yet reaped.
  kill(-pid_, SIGKILL);
  int status = 0;
  wait4(std::exchange(pid_, 0), &status, 0, &usage);
  while (wait(nullptr) > 0) {
  }
  return status;
}

}  // namespace judge::launcher
