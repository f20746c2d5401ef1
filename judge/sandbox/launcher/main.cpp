// The launcher keeps one box warm and starts a fresh process in it for each run.
//
//   judge
//   `- launcher         under namespaces only: maps ids and waits
//      `- launcher      pid 1 of the box: sets it up once, then supervises one run at a time
//         |- a run      takes on its streams, rlimits, Landlock and seccomp, then executes
//         `- python     for a language that has a fork server: a warm interpreter
//            `- a run   takes on the same, then runs the solution
//
// namespaces.h and landlock.h set the box up, child.h and fork_server.h start a run, and
// supervisor.cpp watches it. Under Landlock the launcher has a second thread, which broker.h
// describes.
//
// When the judge's end of the socket closes, for whatever reason, the launcher kills the run,
// removes the box folder and exits.

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/stat.h>

#include <csignal>

#include "sandbox/launcher/broker.h"
#include "sandbox/launcher/identity.h"
#include "sandbox/launcher/keyed_call.h"
#include "sandbox/launcher/namespaces.h"
#include "sandbox/launcher/proc_file.h"
#include "sandbox/launcher/supervisor.h"

namespace judge::launcher {
namespace {

constexpr int judge_socket = STDIN_FILENO;

// Resets the state that came from the judge. Runs inherit it, and must behave alike however the
// judge was started.
void forget_the_judge() {
  setsid();
  for (const std::string& number : entries_of(std::string("/proc/self/fd"))) {
    if (const int fd = std::stoi(number); fd != judge_socket) close(fd);
  }
  // These numbers are kept taken, so that no other descriptor has the number of one of a run's
  // streams.
  for (int fd = 1; fd <= answer_descriptor; ++fd) open("/dev/null", O_RDWR);

  sigset_t none;
  sigemptyset(&none);
  pthread_sigmask(SIG_SETMASK, &none, nullptr);
  for (int number = 1; number < NSIG; ++number) signal(number, SIG_DFL);
  signal(SIGXFSZ, SIG_IGN);
  umask(022);
  checked(chdir("/"), "leave the judge's folder");
  const rlimit no_core_files{0, 0};
  setrlimit(RLIMIT_CORE, &no_core_files);
  // With huge pages, a sparsely used array would be resident in full.
  prctl(PR_SET_THP_DISABLE, 1, 0, 0, 0);

  // If the host runs out of memory, the kernel should kill a run before anything of the user's.
  const Descriptor score(open("/proc/self/oom_score_adj", O_WRONLY | O_CLOEXEC));
  [[maybe_unused]] const ssize_t written = write(score.get(), "1000", 4);
}

Cell set_up(const Setup& setup, Incoming& message, const std::string& box_folder) {
  call_key = setup.call_key;
  const Filter own_filter = filter_from(message.take_text());
  const Filter brokers_filter = filter_from(message.take_text());
  Filter run_filter = filter_from(message.take_text());
  const std::vector<std::string> sources = message.take_list();
  const std::vector<std::string> places = message.take_list();
  const std::string scratch = box_folder + "/" + scratch_name;

  const bool has_namespaces = setup.confinement == Confinement::namespaces;
  if (has_namespaces) {
    enter_namespaces(setup.become_nobody);
    replace_root(sources, places, scratch);
  }
  if (setup.become_nobody) become_nobody(has_namespaces);
  checked(prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0), "give up new privileges");
  checked(prctl(PR_SET_CHILD_SUBREAPER, 1), "adopt orphans");
  checked(prctl(PR_SET_DUMPABLE, 0), "hide the launcher's memory");

  Cell cell{setup, Scratch(scratch, has_namespaces), std::move(run_filter)};
  if (setup.confinement == Confinement::landlock) {
    cell.landlock.emplace(sources, scratch, setup.allows_children);
    std::vector<std::string> readable = sources;
    readable.insert(readable.end(), host_facts.begin(), host_facts.end());
    readable.push_back(scratch);
    cell.broker = start_broker(brokers_filter, std::move(readable), setup.allows_children);
  }
  if (!install_filter(own_filter) && cell.needs_seccomp()) {
    checked(-1, "apply seccomp");
  }
  return cell;
}

void serve(Cell cell) {
  ForkServer server(cell);
  while (std::optional<Incoming> message = Incoming::receive(judge_socket)) {
    if (message->kind() == Kind::renew_scratch) {
      cell.scratch.renew(message->take<std::uint64_t>());
      Outgoing(Kind::scratch).attach(cell.scratch.descriptor()).send(judge_socket);
    } else if (message->kind() == Kind::run && !supervise(cell, server, *message, judge_socket)) {
      return;
    }
  }
}

}  // namespace
}  // namespace judge::launcher

int main() {
  using namespace judge::launcher;
  std::string folder_on_host;
  try {
    forget_the_judge();
    std::optional<Incoming> message = Incoming::receive(judge_socket);
    if (!message) return 1;
    const auto setup = message->take<Setup>();
    const std::string box_folder = message->take_text();
    if (setup.confinement != Confinement::namespaces) folder_on_host = box_folder;
    Cell cell = set_up(setup, *message, box_folder);
    Outgoing(Kind::ready).send(judge_socket);
    serve(std::move(cell));
  } catch (const std::exception& error) {
    Outgoing(Kind::failed).put_text(error.what()).send(judge_socket);
  }
  if (!folder_on_host.empty()) remove_tree(folder_on_host);
}
