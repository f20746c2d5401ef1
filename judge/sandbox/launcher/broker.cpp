#include "sandbox/launcher/broker.h"

#include <fcntl.h>
#include <pthread.h>
#include <semaphore.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <sys/syscall.h>

#include <algorithm>
#include <stdexcept>

#include "sandbox/launcher/caller.h"
#include "sandbox/launcher/proc_file.h"

namespace judge::launcher {
namespace {

// The constants are spelled out, since the headers at build time may be older than the kernel at
// run time.
constexpr unsigned wait_despite_signals = 1U << 5;                   // from Linux 5.19
constexpr unsigned long set_listener_flags = SECCOMP_IOW(4, __u64);  // from Linux 6.6
constexpr unsigned long wake_on_the_same_core = 1;

// A path in the caller's memory, relative to one of the caller's descriptors as in the *at calls.
struct PathArgument {
  int folder;
  std::uint64_t address;
};

bool is_at_or_below(std::string_view path, std::string_view folder) {
  return path.starts_with(folder) &&
         (path.size() == folder.size() || folder == "/" || path[folder.size()] == '/');
}

std::string link_to_own(const Descriptor& file) {
  return "/proc/thread-self/fd/" + std::to_string(file.get());
}

// One suspended call. Each answer returns the call's result, or throws its error.
class Call {
 public:
  Call(int listener, const seccomp_notif& call, Caller& caller,
       const std::vector<std::string>& readable)
      : listener_(listener), call_(call), caller_(caller), readable_(readable) {}

  std::int64_t answer() const {
    const auto& [a, b, c, d, e, unused] = call_.data.args;
    const auto number = [](std::uint64_t argument) { return static_cast<int>(argument); };
    switch (call_.data.nr) {
      case SYS_newfstatat: return answer_stat({number(a), b}, c, number(d));
      case SYS_statx: return answer_statx({number(a), b}, number(c), number(d), e);
      case SYS_readlinkat: return answer_readlink({number(a), b}, c, number(d));
      case SYS_openat: return answer_open({number(a), b}, number(c));
#ifdef SYS_stat
      case SYS_stat: return answer_stat({AT_FDCWD, a}, b, 0);
      case SYS_lstat: return answer_stat({AT_FDCWD, a}, b, AT_SYMLINK_NOFOLLOW);
      case SYS_readlink: return answer_readlink({AT_FDCWD, a}, b, number(c));
      case SYS_open: return answer_open({AT_FDCWD, a}, number(b));
#endif
      default: fail_call(ENOSYS);
    }
  }

 private:
  enum class Place : char {
    readable,
    callers_own,  // one of the caller's descriptors, or a file in its folder of /proc
    on_the_way,   // a folder above a readable path, whose size and times are not shown
  };

  struct Found {
    Descriptor file;
    Place place;
  };

  std::int64_t answer_stat(PathArgument path, std::uint64_t buffer, int flags) const {
    struct stat status{};
    const auto ask = [&](int file, const char* name, int how) {
      return fstatat(file, name, &status, how);
    };
    if (inspect(path, flags, ask) == Place::on_the_way) {
      status.st_size = status.st_blocks = 0;
      status.st_atim = status.st_mtim = status.st_ctim = {};
    }
    caller_.write(buffer, &status, sizeof status);
    return 0;
  }

  std::int64_t answer_statx(PathArgument path, int flags, unsigned mask,
                            std::uint64_t buffer) const {
    struct statx status{};
    const auto ask = [&](int file, const char* name, int how) {
      return statx(file, name, how | (flags & AT_STATX_SYNC_TYPE), mask, &status);
    };
    if (inspect(path, flags, ask) == Place::on_the_way) {
      status.stx_size = status.stx_blocks = 0;
      status.stx_atime = status.stx_btime = status.stx_mtime = status.stx_ctime = {};
    }
    caller_.write(buffer, &status, sizeof status);
    return 0;
  }

  std::int64_t answer_readlink(PathArgument path, std::uint64_t buffer, int capacity) const {
    if (capacity <= 0) fail_call(EINVAL);
    const std::string target = target_for_caller(path.folder, caller_.read_path(path.address));
    const std::size_t size = std::min<std::size_t>(target.size(), capacity);
    caller_.write(buffer, target.data(), size);
    return static_cast<std::int64_t>(size);
  }

  // The kernel cannot hand over an O_PATH descriptor, so the caller gets one that is open for
  // reading.
  std::int64_t answer_open(PathArgument path, int flags) const {
    const Found found =
        find(path.folder, caller_.read_path(path.address), flags & (O_NOFOLLOW | O_DIRECTORY));
    struct stat status{};
    or_failing(fstat(found.file.get(), &status));
    if (found.place != Place::readable || !(S_ISDIR(status.st_mode) || S_ISREG(status.st_mode))) {
      fail_call(EACCES);
    }
    const Descriptor file(or_failing(open(link_to_own(found.file).c_str(), O_RDONLY | O_CLOEXEC)));
    const seccomp_notif_addfd gift{.id = call_.id,
                                   .srcfd = static_cast<__u32>(file.get()),
                                   .newfd_flags = static_cast<__u32>(flags & O_CLOEXEC)};
    return or_failing(ioctl(listener_, SECCOMP_IOCTL_NOTIF_ADDFD, &gift));
  }

  // `ask` takes a descriptor, a name and flags, as fstatat does.
  template <typename Ask>
  Place inspect(PathArgument path, int flags, Ask ask) const {
    const bool may_be_empty = (flags & AT_EMPTY_PATH) != 0;
    std::string name = may_be_empty && path.address == 0 ? "" : caller_.read_path(path.address);
    if (name.empty() && may_be_empty) {
      if (path.folder != AT_FDCWD) {
        if (ask(AT_FDCWD, caller_.link_to(path.folder).c_str(), 0) != 0) fail_call(EBADF);
        return Place::callers_own;
      }
      name = ".";  // Landlock lets a run make any folder its working folder.
    }
    const Found found =
        find(path.folder, name, (flags & AT_SYMLINK_NOFOLLOW) != 0 ? O_NOFOLLOW : 0);
    or_failing(ask(found.file.get(), "", AT_EMPTY_PATH));
    return found.place;
  }

  std::string target_for_caller(int folder, const std::string& name) const {
    if (auto target = caller_.target_of_link_to_self(name)) return std::move(*target);
    const Found found = find(folder, name, O_NOFOLLOW);
    struct stat status{};
    if (fstat(found.file.get(), &status) != 0 || !S_ISLNK(status.st_mode)) fail_call(EINVAL);
    return target_of(found.file.get(), "");
  }

  Found find(int folder, const std::string& name, int flags) const {
    if (name.empty()) fail_call(ENOENT);
    const std::string path = caller_.translate(folder, name, (flags & O_NOFOLLOW) == 0);
    Descriptor file(or_failing(open(path.c_str(), O_PATH | O_CLOEXEC | flags)));
    // A pipe or a file in memory has no real path to go by.
    if (caller_.is_link_to_its_descriptor(path)) return {std::move(file), Place::callers_own};
    const Place place = place_of(target_of(AT_FDCWD, link_to_own(file).c_str()));
    return {std::move(file), place};
  }

  Place place_of(std::string_view real_path) const {
    const auto holds_it = [&](const std::string& path) { return is_at_or_below(real_path, path); };
    const auto is_in_it = [&](const std::string& path) { return is_at_or_below(path, real_path); };
    if (!real_path.starts_with('/')) fail_call(ENOENT);
    if (std::ranges::any_of(readable_, holds_it)) return Place::readable;
    if (std::ranges::any_of(readable_, is_in_it)) return Place::on_the_way;
    const std::string_view top = real_path.substr(0, real_path.find('/', sizeof "/proc"));
    if (!caller_.is_its_folder(top)) fail_call(ENOENT);
    return Place::callers_own;
  }

  int listener_;
  const seccomp_notif& call_;
  Caller& caller_;
  const std::vector<std::string>& readable_;
};

// What the launcher and the broker's thread share. It lives as long as the process.
struct Broker {
  std::vector<std::string> readable;
  Caller caller;
  int listener = -1;
  pid_t thread = 0;
  sem_t has_thread{};
  sem_t has_listener{};
};

seccomp_notif_resp reply_to(const seccomp_notif& call, Broker& broker) {
  // The target is a number, which the run cannot change, so the kernel may go on with the call.
  if (call.data.nr == SYS_kill || call.data.nr == SYS_tgkill) {
    const auto target = static_cast<pid_t>(call.data.args[0]);
    const bool is_own_process = syscall(SYS_tgkill, target, call.pid, 0) == 0;
    if (!is_own_process) return {.id = call.id, .error = -ENOSYS};
    return {.id = call.id, .flags = SECCOMP_USER_NOTIF_FLAG_CONTINUE};
  }
  try {
    broker.caller.turn_to(broker.listener, call);
    return {.id = call.id,
            .val = Call(broker.listener, call, broker.caller, broker.readable).answer()};
  } catch (const CallFailure& failure) {
    return {.id = call.id, .error = -failure.error};
  }
}

void* answer_calls(void* argument) {
  auto& broker = *static_cast<Broker*>(argument);
  broker.thread = gettid();
  sem_post(&broker.has_thread);
  sem_wait(&broker.has_listener);
  for (;;) {
    seccomp_notif call{};
    if (ioctl(broker.listener, SECCOMP_IOCTL_NOTIF_RECV, &call) != 0) {
      if (errno == ENOENT || errno == EINTR) continue;  // The caller was killed or interrupted.
      _exit(1);
    }
    seccomp_notif_resp reply = reply_to(call, broker);
    ioctl(broker.listener, SECCOMP_IOCTL_NOTIF_SEND, &reply);
  }
}

int listen_to(const Filter& filter) {
  const sock_fprog program{static_cast<unsigned short>(filter.size()),
                           const_cast<sock_filter*>(filter.data())};
  const auto install = [&](unsigned long flags) {
    flags |= SECCOMP_FILTER_FLAG_NEW_LISTENER | SECCOMP_FILTER_FLAG_SPEC_ALLOW;
    return static_cast<int>(syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, flags, &program));
  };
  int listener = install(wait_despite_signals);
  if (listener < 0 && errno == EINVAL) listener = install(0);
  checked(listener, "have seccomp pass a run's calls to the launcher");
  ioctl(listener, set_listener_flags, wake_on_the_same_core);
  return listener;
}

}  // namespace

pid_t start_broker(const Filter& filter, std::vector<std::string> readable, bool allows_children) {
  const std::string setting = read_proc_file("/proc/sys/kernel/yama/ptrace_scope");
  if (std::string_view scope = setting; take_number(scope) > 1) {
    throw std::runtime_error(
        "cannot hide files from a run while kernel.yama.ptrace_scope is above 1");
  }
  for (const auto& [link, target] : links_to_self) readable.emplace_back(link);
  static auto* const broker = new Broker{std::move(readable), Caller(allows_children)};
  sem_init(&broker->has_thread, 0, 0);
  sem_init(&broker->has_listener, 0, 0);
  // The thread starts before the filter is installed, so that its own calls are not suspended.
  pthread_t thread{};
  errno = pthread_create(&thread, nullptr, answer_calls, broker);
  if (errno != 0) checked(-1, "start a thread");
  broker->listener = listen_to(filter);
  sem_post(&broker->has_listener);
  sem_wait(&broker->has_thread);
  return broker->thread;
}

}  // namespace judge::launcher
