#include "sandbox/syscall_filter.h"

#include <fcntl.h>
#include <sched.h>
#include <seccomp.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/random.h>
#include <sys/socket.h>

#include <array>
#include <initializer_list>
#include <map>
#include <memory>
#include <mutex>
#include <tuple>
#include <utility>

#include "base/blob.h"
#include "base/error.h"
#include "base/text.h"
#include "sandbox/launcher/protocol.h"

namespace judge {
namespace {

// Every run may make these calls. A name that this architecture lacks is skipped.
constexpr std::string_view harmless_calls =
    // Descriptors.
    "read write readv writev pread64 pwrite64 preadv pwritev preadv2 pwritev2 lseek close "
    "close_range dup dup2 dup3 pipe pipe2 sendfile copy_file_range fadvise64 fsync fdatasync "
    "ftruncate flock poll ppoll select pselect6 epoll_create epoll_create1 epoll_ctl epoll_wait "
    "epoll_pwait epoll_pwait2 eventfd eventfd2 timerfd_create timerfd_settime timerfd_gettime "
    "signalfd4 getsockopt getsockname getpeername shutdown "
    // Paths, which namespaces confine, or Landlock and the broker.
    "stat lstat fstat newfstatat statx statfs fstatfs access faccessat faccessat2 readlink "
    "readlinkat getdents getdents64 getcwd chdir fchdir creat mkdir mkdirat rmdir unlink unlinkat "
    "rename renameat renameat2 umask execve "
    // Memory.
    "brk mmap munmap mremap mprotect msync mincore membarrier get_mempolicy "
    // Threads and signals.
    "futex futex_waitv set_robust_list set_tid_address rseq arch_prctl exit exit_group "
    "sched_yield sched_getaffinity sched_getparam sched_getscheduler sched_get_priority_max "
    "sched_get_priority_min getpriority getcpu rt_sigaction rt_sigprocmask rt_sigreturn "
    "rt_sigpending rt_sigsuspend rt_sigtimedwait sigaltstack restart_syscall pause wait4 waitid "
    // Clocks and facts.
    "clock_gettime clock_getres clock_nanosleep nanosleep gettimeofday time times alarm setitimer "
    "getitimer timer_create timer_settime timer_gettime timer_getoverrun timer_delete getrusage "
    "getrlimit setrlimit getrandom sysinfo uname getpid getppid gettid getpgrp getpgid getuid "
    "geteuid getgid getegid getresuid getresgid getgroups capget";

// Landlock cannot confine these calls. Build tools insist on them but do not need their effect, so
// they report success and do nothing.
constexpr std::string_view calls_pretended_for_tools =
    "chmod fchmod fchmodat fchmodat2 chown fchown fchownat lchown utime utimes utimensat futimesat";

// The launcher needs these calls, and runs inherit them without harm. A run has no capability and
// no socket that leads outside, and the Landlock calls can only confine it further.
constexpr std::string_view launchers_harmless_calls =
    "mount umount2 capset recvmsg recvfrom sendto pidfd_open landlock_create_ruleset "
    "landlock_add_rule landlock_restrict_self";

// Only the launcher may make these calls freely (launcher/keyed_call.h). sendmsg is among them
// because a run could park descriptors in a socket, beyond the limit on their number.
constexpr std::string_view launchers_keyed_calls =
    "clone fchmodat fcntl memfd_create pidfd_send_signal prctl prlimit64 seccomp setpgid "
    "sendmsg socketpair";

constexpr std::uint32_t denied = SCMP_ACT_ERRNO(ENOSYS);

// The first argument of these calls is the process to signal.
constexpr std::array signalling_calls{"kill", "tgkill"};

constexpr std::uint64_t namespace_flags = CLONE_NEWUSER | CLONE_NEWPID | CLONE_NEWNS |
                                          CLONE_NEWNET | CLONE_NEWIPC | CLONE_NEWUTS |
                                          CLONE_NEWCGROUP;

scmp_arg_cmp argument_is(unsigned index, std::uint64_t value, std::uint64_t mask = UINT32_MAX) {
  return {index, SCMP_CMP_MASKED_EQ, mask, value};
}

class FilterBuilder {
 public:
  explicit FilterBuilder(std::uint32_t otherwise)
      : context_(seccomp_init(otherwise), seccomp_release) {
    if (!context_) throw JudgeError("cannot prepare a seccomp filter");
    // This action is for calls of another architecture. By default only the calling thread would
    // die.
    seccomp_attr_set(context_.get(), SCMP_FLTATR_ACT_BADARCH, SCMP_ACT_KILL_PROCESS);
  }

  void add(std::uint32_t action, const char* call, std::initializer_list<scmp_arg_cmp> when = {}) {
    const int number = seccomp_syscall_resolve_name(call);
    if (number < 0) return;
    if (seccomp_rule_add_array(context_.get(), action, number, when.size(), when.begin()) != 0) {
      throw JudgeError(std::string("cannot add a seccomp rule for ") + call);
    }
  }

  void allow(const char* call, std::initializer_list<scmp_arg_cmp> when = {}) {
    add(SCMP_ACT_ALLOW, call, when);
  }

  void allow_values(const char* call, unsigned index, std::initializer_list<std::uint64_t> values) {
    for (const std::uint64_t value : values) allow(call, {argument_is(index, value)});
  }

  std::string program() const {
    Fd file = make_memory_file();
    if (seccomp_export_bpf(context_.get(), file.get()) != 0) {
      throw JudgeError("cannot compile the seccomp filter");
    }
    return Blob::open_file(std::move(file)).read_all();
  }

 private:
  std::unique_ptr<void, void (*)(void*)> context_;
};

// Before Linux 6.2, Landlock lets a file that is opened for reading be truncated.
void allow_open(FilterBuilder& filter, const char* call, unsigned flags) {
  filter.allow(call, {argument_is(flags, 0, O_TRUNC)});
  filter.allow(call, {argument_is(flags, O_WRONLY, O_ACCMODE)});
  filter.allow(call, {argument_is(flags, O_RDWR, O_ACCMODE)});
}

void allow_common_calls(FilterBuilder& filter) {
  for (const std::string& call : split_words(harmless_calls)) filter.allow(call.c_str());
  allow_open(filter, "open", 1);
  allow_open(filter, "openat", 2);
  filter.allow_values("sched_setaffinity", 0, {0});
  filter.allow_values("prlimit64", 0, {0});
  constexpr int set_vma = 0x53564d41;  // PR_SET_VMA, which headers before Linux 5.17 lack
  filter.allow_values("prctl", 0, {PR_SET_NAME, PR_GET_NAME, PR_GET_DUMPABLE, set_vma});
  filter.allow_values("ioctl", 1, {TCGETS, TIOCGWINSZ, FIONREAD, FIONBIO, FIOCLEX, FIONCLEX});
  // The commands that aim signals at others, take leases or enlarge pipes are left out.
  filter.allow_values(
      "fcntl", 1,
      {F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL, F_SETFL, F_GETLK, F_SETLK, F_SETLKW});
  // Advice from 20 up pages memory out or gathers it into huge pages.
  filter.allow("madvise", {{2, SCMP_CMP_LT, 20}});
  // The C library and Go's linker do without fallocate only if the file system seems to lack it.
  filter.add(SCMP_ACT_ERRNO(EOPNOTSUPP), "fallocate");
}

// A connected pair of sockets reaches nothing else, whereas a datagram socket could.
void allow_socket_pair(FilterBuilder& filter, std::uint64_t type) {
  constexpr std::uint64_t type_mask = 0xF;
  filter.allow("socketpair", {argument_is(0, AF_UNIX), argument_is(1, type, type_mask)});
}

std::string filter_for_broker(const BoxSpec& spec, std::uint64_t key) {
  FilterBuilder filter(SCMP_ACT_ALLOW);
  for (const char* call : {"stat", "lstat", "statx", "readlink", "readlinkat"}) {
    filter.add(SCMP_ACT_NOTIFY, call);
  }
  const scmp_arg_cmp lacks_key{launcher::call_key_argument, SCMP_CMP_NE, key};
  filter.add(SCMP_ACT_NOTIFY, "newfstatat", {lacks_key});
  for (const char* call : signalling_calls) {
    if (!spec.allows_children) filter.add(SCMP_ACT_NOTIFY, call, {lacks_key});
  }
  for (const auto& [call, flags] : {std::pair{"open", 1U}, std::pair{"openat", 2U}}) {
    filter.add(SCMP_ACT_NOTIFY, call, {argument_is(flags, O_PATH, O_PATH)});
    // Landlock does not check a file that is opened neither for reading nor for writing.
    filter.add(SCMP_ACT_ERRNO(EACCES), call, {argument_is(flags, O_ACCMODE, O_ACCMODE | O_PATH)});
  }
  return filter.program();
}

SyscallFilters filters_for_tools(std::uint64_t key) {
  FilterBuilder filter(denied);
  allow_common_calls(filter);
  for (const char* call : signalling_calls) {
    filter.allow_values(call, 0, {launcher::own_pid_placeholder});
  }
  filter.allow("clone", {argument_is(0, 0, namespace_flags)});
  filter.allow("fork");
  filter.allow("vfork");
  allow_socket_pair(filter, SOCK_STREAM);
  allow_socket_pair(filter, SOCK_SEQPACKET);
  filter.allow("recvfrom");
  filter.allow("sendto", {{4, SCMP_CMP_EQ, 0}});
  for (const std::string& call : split_words(calls_pretended_for_tools)) {
    filter.add(SCMP_ACT_ERRNO(0), call.c_str());
  }
  return {.for_run = filter.program(), .call_key = key};
}

std::uint64_t secret_key() {
  std::uint64_t key = 0;
  if (getrandom(&key, sizeof key, 0) != sizeof key) throw_errno("draw a random number");
  return key;
}

SyscallFilters filters_for_solutions(Isolation isolation, const BoxSpec& spec, std::uint64_t key) {
  FilterBuilder shared(denied);
  FilterBuilder per_run(SCMP_ACT_ALLOW);
  allow_common_calls(shared);
  for (const std::string& call : split_words(launchers_harmless_calls)) shared.allow(call.c_str());
  for (const std::string& call : split_words(launchers_keyed_calls)) {
    shared.allow(call.c_str(), {{launcher::call_key_argument, SCMP_CMP_EQ, key}});
  }
  if (spec.allows_socket_pairs) allow_socket_pair(shared, SOCK_STREAM);
  // A solution may start only threads. They share one table of descriptors, so one limit bounds
  // them all.
  constexpr std::uint64_t thread = CLONE_THREAD | CLONE_FILES;
  // A wait for CLONE_VFORK looks like one for the disk, which does not count against a run.
  shared.allow("clone", {argument_is(0, thread, thread | namespace_flags | CLONE_VFORK)});
  for (const char* call : signalling_calls) {
    shared.allow(call, {{0, SCMP_CMP_GT, 1}});
    per_run.add(denied, call, {{0, SCMP_CMP_NE, launcher::own_pid_placeholder}});
  }
  // In a pid namespace, a run is alone with the launcher, which is pid 1, so it has nobody else to
  // signal. Under Landlock the broker checks its signals. Neither needs a filter for each run.
  if (isolation != Isolation::none && !spec.has_fork_server) return {shared.program(), "", key};

  // A fork server cannot be given the key, since its copies keep its memory. So the shared filter
  // allows the calls that it needs, and each run's own filter denies them again.
  const auto lend = [&](const char* call, std::initializer_list<scmp_arg_cmp> when) {
    shared.allow(call, when);
    per_run.add(denied, call, when);
  };
  if (spec.has_fork_server) {
    lend("clone", {argument_is(0, 0, thread | namespace_flags)});
    lend("prctl", {argument_is(0, PR_SET_PDEATHSIG)});
    lend("seccomp", {});
  }
  return {shared.program(), per_run.program(), key};
}

}  // namespace

const SyscallFilters& syscall_filters(Isolation isolation, const BoxSpec& spec) {
  static std::mutex libseccomp_is_not_thread_safe;
  static std::map<std::tuple<Isolation, bool, bool, bool>, SyscallFilters> made;
  const std::lock_guard lock(libseccomp_is_not_thread_safe);
  SyscallFilters& filters =
      made[{isolation, spec.allows_children, spec.has_fork_server, spec.allows_socket_pairs}];
  if (filters.for_run.empty() && filters.for_launcher.empty()) {
    const std::uint64_t key = secret_key();
    filters =
        spec.allows_children ? filters_for_tools(key) : filters_for_solutions(isolation, spec, key);
    if (isolation == Isolation::landlock) filters.for_broker = filter_for_broker(spec, key);
  }
  return filters;
}

}  // namespace judge
