#include "sandbox/launcher/fork_server.h"

#include <sys/socket.h>

#include <csignal>

#include "sandbox/launcher/keyed_call.h"
#include "sandbox/launcher/message.h"

namespace judge::launcher {
namespace {

template <typename Packet>
std::optional<Packet> receive_packet(int socket) {
  Packet packet{};
  if (recv(socket, &packet, sizeof packet, 0) != sizeof packet) return std::nullopt;
  return packet;
}

class ForkedCopy final : public Process {
 public:
  ForkedCopy(pid_t pid, int socket) : socket_(socket) {
    pid_ = pid;
    pidfd_ = Descriptor(checked(syscall(SYS_pidfd_open, pid, 0), "watch a forked interpreter"));
  }
  ~ForkedCopy() override { kill_it(); }

  void confine_and_run(const Cell& cell, const Launch& launch) {
    if (!set_limits(pid_, launch.request, cell.setup)) checked(-1, "limit a forked interpreter");
    Filter filter = cell.filter;
    fill_in_pid(filter, pid_);
    Outgoing message(Kind::run);
    message.put<std::int64_t>(SYS_seccomp)
        .put<std::int64_t>(SYS_landlock_restrict_self)
        .put<std::int64_t>(cell.needs_seccomp() ? 1 : 0)
        .put_text(
            {reinterpret_cast<const char*>(filter.data()), filter.size() * sizeof(sock_filter)})
        .put_list(launch.command);
    for (const int stream : launch.streams) message.attach(stream);
    message.attach(cell.scratch.descriptor());
    if (cell.landlock) {
      hold_proc_folder();
      const int ruleset = cell.landlock->next_ruleset();
      if (!Landlock::allow_proc_folder(ruleset, proc_folder_)) checked(-1, "make Landlock rules");
      message.attach(ruleset);
    }
    message.send(socket_);

    std::array<char, 512> reply{};
    recv(socket_, reply.data(), reply.size() - 1, 0);
    if (const std::string text = reply.data(); text != "confined") {
      throw std::runtime_error("cannot confine a forked interpreter: " + text);
    }
  }

  int end(rusage& usage) override {
    kill_it();
    const auto report = receive_packet<std::array<std::int64_t, 3>>(socket_);
    if (!report) throw std::runtime_error("the warm interpreter was killed; run the command again");
    const auto [status, cpu_time, peak_kib] = *report;
    usage.ru_utime = {cpu_time / 1'000'000, cpu_time % 1'000'000};
    usage.ru_maxrss = peak_kib;
    return static_cast<int>(status);
  }

 private:
  // The signal goes by pidfd, since the server reaps the copy, and its pid may then be reused.
  void kill_it() { keyed_call(SYS_pidfd_send_signal, pidfd_.get(), SIGKILL, nullptr, 0); }

  int socket_;
};

}  // namespace

bool ForkServer::warm_up(const std::vector<std::string>& command, const Launch& launch) {
  if (command.empty()) return false;
  // A copy inherits the command, the environment and the stack limit, so a change needs a new
  // server.
  if (command != launch_.command || launch.environment != launch_.environment ||
      launch.request.stack_limit != launch_.request.stack_limit) {
    restart({launch.request, command, launch.environment});
  }
  waiting_copy_ = static_cast<pid_t>(receive_packet<std::int64_t>(socket_.get()).value_or(0));
  return waiting_copy_ != 0;
}

void ForkServer::restart(Launch server) {
  server_.reset();
  std::array<int, 2> ends{};
  checked(keyed_call(SYS_socketpair, AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends.data()),
          "make a socket");
  socket_ = Descriptor(ends[0]);
  const Descriptor servers_end(ends[1]);
  const Descriptor null(checked(open("/dev/null", O_RDWR | O_CLOEXEC), "open /dev/null"));
  server.streams = {null.get(), null.get(), null.get(), servers_end.get()};
  server_.emplace(cell_, server, Child::Role::fork_server);
  launch_ = std::move(server);
}

std::unique_ptr<Process> ForkServer::start(const Launch& launch) {
  auto copy = std::make_unique<ForkedCopy>(waiting_copy_, socket_.get());
  copy->confine_and_run(cell_, launch);
  return copy;
}

}  // namespace judge::launcher
