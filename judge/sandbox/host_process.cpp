#include "sandbox/host_process.h"

#include <fcntl.h>
#include <sys/wait.h>

#include <algorithm>
#include <utility>

// Boost looks for vfork by a test of macros that glibc no longer meets.
#define BOOST_POSIX_HAS_VFORK 1
#include <boost/version.hpp>
#if BOOST_VERSION >= 108600
#include <boost/process/v1/args.hpp>
#include <boost/process/v1/child.hpp>
#include <boost/process/v1/exe.hpp>
#include <boost/process/v1/posix.hpp>
namespace process = boost::process::v1;
#else
#include <boost/process/args.hpp>
#include <boost/process/child.hpp>
#include <boost/process/exe.hpp>
#include <boost/process/posix.hpp>
namespace process = boost::process;
#endif

#include "base/error.h"

namespace judge {

// Boost's own pipes leak into other children, and its waits touch SIGCHLD, so only its spawning is
// used. With vfork, a failed exec runs none of our exit handlers, and our size costs nothing.
HostProcess::HostProcess(const std::vector<std::string>& command, Streams streams) {
  const Fd null(open("/dev/null", O_RDWR | O_CLOEXEC));
  const auto or_null = [&](int fd) { return fd < 0 ? null.get() : fd; };
  try {
    process::child child(process::exe = command.front(),
                         process::args = std::vector(command.begin() + 1, command.end()),
                         process::posix::fd.bind(STDIN_FILENO, or_null(streams.input)),
                         process::posix::fd.bind(STDOUT_FILENO, or_null(streams.output)),
                         process::posix::fd.bind(STDERR_FILENO, null.get()),
                         process::posix::use_vfork);
    pid_ = child.id();
    child.detach();
  } catch (const process::process_error& error) {
    throw JudgeError("cannot start " + command.front() + ": " + error.code().message());
  }
}

HostProcess::~HostProcess() { wait(); }

bool HostProcess::wait() {
  const pid_t pid = std::exchange(pid_, 0);
  if (pid <= 0) return false;
  int status = -1;
  while (waitpid(pid, &status, 0) < 0 && errno == EINTR) {
  }
  return status == 0;
}

}  // namespace judge
