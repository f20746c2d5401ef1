#include "sandbox/launcher/child.h"

#include <fcntl.h>
#include <sched.h>
#include <sys/prctl.h>
#include <sys/wait.h>

#include <csignal>

#include "sandbox/launcher/identity.h"
#include "sandbox/launcher/keyed_call.h"

namespace judge::launcher {
namespace {

// What the launcher prepares for a child. Until exec, the child shares our memory while we wait, so
// it makes only system calls, and reports a failure by writing here. It must make no call that the
// broker answers, or the broker would take our memory for the run's.
struct ChildSetup {
  const Cell& cell;
  const Launch& launch;
  std::vector<char*> arguments;
  std::vector<char*> environment;
  Filter filter;
  Child::Role role;
  int ruleset = -1;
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

// confine() and execute() run in the child. Each returns the step that failed, or null.

const char* confine(ChildSetup& child_setup) {
  const Cell& cell = child_setup.cell;
  if (fchdir(cell.scratch.descriptor()) != 0) return "give a scratch folder to";
  if (cell.landlock) {
    const Descriptor own_folder(open("/proc/self", O_RDONLY | O_CLOEXEC));
    if (!Landlock::allow_proc_folder(child_setup.ruleset, own_folder) ||
        syscall(SYS_landlock_restrict_self, child_setup.ruleset, 0) != 0) {
      return "apply Landlock to";
    }
  }
  if (!set_limits(0, child_setup.launch.request, cell.setup)) return "set limits on";
  fill_in_pid(child_setup.filter, getpid());
  return install_filter(child_setup.filter) || !cell.needs_seccomp() ? nullptr : "apply seccomp to";
}

const char* execute(ChildSetup& child_setup) {
  const Launch& launch = child_setup.launch;
  if (keyed_call(SYS_setpgid, 0, 0) != 0 || keyed_call(SYS_prctl, PR_SET_PDEATHSIG, SIGKILL) != 0) {
    return "set apart";
  }
  for (int fd = 0; fd <= answer_descriptor; ++fd) {
    if (dup2(launch.streams[fd], fd) < 0) return "give streams to";
  }
  signal(SIGXFSZ, SIG_DFL);
  if (launch.request.ignores_broken_pipe) signal(SIGPIPE, SIG_IGN);
  if (!drop_capabilities()) return "take capabilities from";
  if (!set_stack_limit(0, launch.request)) return "set limits on";
  if (const char* step = child_setup.role == Child::Role::run ? confine(child_setup) : nullptr)
    return step;
  execve(child_setup.arguments[0], child_setup.arguments.data(), child_setup.environment.data());
  return "execute";
}

int child_main(void* argument) {
  auto& child_setup = *static_cast<ChildSetup*>(argument);
  child_setup.failed_step = execute(child_setup);
  child_setup.failure = errno;
  _exit(127);
}

}  // namespace

Child::Child(const Cell& cell, const Launch& launch, Role role)
    : may_have_children_(cell.setup.allows_children || role == Role::fork_server) {
  ChildSetup child_setup{
      cell,        launch, null_terminated(launch.command), null_terminated(launch.environment),
      cell.filter, role};
  if (cell.landlock && role == Role::run) child_setup.ruleset = cell.landlock->next_ruleset();
  alignas(16) static std::array<char, 32 << 10> stack;
  int pidfd = -1;
  // Architectures differ in which of the last two is the fifth argument; these flags use neither.
  pid_ = checked(clone(child_main, stack.end(), CLONE_VM | CLONE_VFORK | CLONE_PIDFD | SIGCHLD,
                       &child_setup, &pidfd, call_key, call_key),
                 "start a process");
  pidfd_ = Descriptor(pidfd);
  if (child_setup.failed_step != nullptr) {
    waitpid(pid_, nullptr, 0);
    errno = child_setup.failure;
    checked(-1, child_setup.failed_step + (" " + launch.command.front()));
  }
  if (cell.landlock) hold_proc_folder();
}

Child::~Child() {
  rusage ignored{};
  if (pid_ != 0) end(ignored);
}

int Child::end(rusage& usage) {
  // It is safe to kill the whole group: we made it, seccomp lets nothing leave it, and its leader
  // is not yet reaped.
  keyed_call(SYS_kill, -pid_, SIGKILL);
  int status = 0;
  wait4(std::exchange(pid_, 0), &status, 0, &usage);
  while (may_have_children_ && wait(nullptr) > 0) {
  }
  return status;
}

}  // namespace judge::launcher
