#include "sandbox/launcher/cell.h"

#include <linux/seccomp.h>
#include <sys/resource.h>
#include <sys/sysinfo.h>

#include <algorithm>

#include "sandbox/launcher/keyed_call.h"

namespace judge::launcher {
namespace {

bool set_limit(pid_t pid, __rlimit_resource resource, rlim_t wanted, bool may_be_raised = false) {
  rlimit limit{};
  if (keyed_call(SYS_prlimit64, pid, resource, nullptr, &limit) != 0) return false;
  limit.rlim_cur = std::min(wanted, limit.rlim_max);
  if (!may_be_raised) limit.rlim_max = limit.rlim_cur;
  return keyed_call(SYS_prlimit64, pid, resource, &limit, nullptr) == 0;
}

}  // namespace

Filter filter_from(std::string_view bytes) {
  Filter filter(bytes.size() / sizeof(sock_filter));
  std::ranges::copy(bytes, reinterpret_cast<char*>(filter.data()));
  return filter;
}

void fill_in_pid(Filter& filter, pid_t pid) {
  for (sock_filter& instruction : filter) {
    if (instruction.k == own_pid_placeholder) instruction.k = static_cast<std::uint32_t>(pid);
  }
}

bool install_filter(const Filter& filter) {
  if (filter.empty()) return true;
  const sock_fprog program{static_cast<unsigned short>(filter.size()),
                           const_cast<sock_filter*>(filter.data())};
  // Without the flag, older kernels slow a filtered process down to guard it from Spectre.
  return keyed_call(SYS_seccomp, SECCOMP_SET_MODE_FILTER, SECCOMP_FILTER_FLAG_SPEC_ALLOW,
                    &program) == 0;
}

bool set_stack_limit(pid_t pid, const Request& request) {
  return set_limit(pid, RLIMIT_STACK, request.stack_limit, true);
}

// The launcher enforces the real limits by sampling. These rlimits are only backstops, and bounds
// on what the kernel holds for a run.
bool set_limits(pid_t pid, const Request& request, const Setup& setup) {
  struct sysinfo host{};
  sysinfo(&host);
  // The kernel counts all of a user's tasks, not only this run's.
  const rlim_t tasks = host.procs + 2 * most_tasks;
  return set_limit(pid, RLIMIT_CPU, request.cpu_limit / 1'000'000 + 5) &&
         set_limit(pid, RLIMIT_FSIZE, request.scratch_limit + 1) &&
         set_limit(pid, RLIMIT_NPROC, tasks) &&
         set_limit(pid, RLIMIT_NOFILE, setup.allows_children ? 1024 : 128);
}

}  // namespace judge::launcher
