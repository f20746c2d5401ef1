#pragma once

#include <memory>
#include <optional>

#include "sandbox/launcher/child.h"

namespace judge::launcher {

// An interpreter that is started once and forks a fresh copy of itself for each run. It never
// reads a solution or a case: each copy gets those from the launcher, after the fork.
//
// They talk over a packet socket, which is the server's descriptor 3. Numbers are 8 bytes.
//
//   copy      its pid
//   launcher  Kind::run; the numbers of the system calls seccomp and landlock_restrict_self;
//             whether seccomp must succeed; the filter and the command, as Outgoing writes them.
//             Descriptors: the run's four streams, the scratch folder, perhaps a Landlock ruleset
//   copy      "confined", or why it is not; it then closes the socket
//   server    once the copy has ended: wait status, CPU time in microseconds, peak memory in KiB
class ForkServer {
 public:
  explicit ForkServer(const Cell& cell) : cell_(cell) {}

  // Gets a copy ready for start(), and starts `command` as the server unless it is already running.
  // Returns false if there is no command or it does not work. The run must then start as a plain
  // Child.
  bool warm_up(const std::vector<std::string>& command, const Launch& launch);

  std::unique_ptr<Process> start(const Launch& launch);

 private:
  void restart(Launch server);

  const Cell& cell_;
  Launch launch_{};  // how the server itself was started
  Descriptor socket_;
  std::optional<Child> server_;
  pid_t waiting_copy_ = 0;
};

}  // namespace judge::launcher
