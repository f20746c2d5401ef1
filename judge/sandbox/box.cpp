#include "sandbox/box.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>

#include "base/error.h"
#include "base/interrupt.h"
#include "sandbox/launcher/message.h"
#include "sandbox/syscall_filter.h"
#include "sandbox/view.h"

namespace judge {
namespace {

using launcher::Incoming;
using launcher::Kind;
using launcher::Outgoing;

// Time spent waiting for a core does not count against a run, so a separate ceiling bounds the wall
// time. It is this many times the stall limit.
constexpr int ceiling_factor = 20;

constexpr std::array base_environment{"PATH=/usr/bin:/bin", "HOME={scratch}", "TMPDIR={scratch}",
                                      "USER=nobody",        "LANG=C.UTF-8",   "TZ=UTC0"};

Pipe make_socket_pair() {
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends.data()) != 0) {
    throw_errno("make a socket");
  }
  return {Fd(ends[0]), Fd(ends[1])};
}

const std::string& launcher_path() {
  static const std::string path = installation_prefix() / "libexec/judge/launcher";
  return path;
}

// Copies the input to a sealed file in memory. Any user can open that again as /dev/stdin, and none
// can change it.
Fd sealed_input(const Blob& input) {
  const Fd file = make_memory_file();
  input.write_to(file.get(), "the input to memory");
  if (fcntl(file.get(), F_ADD_SEALS, F_SEAL_WRITE | F_SEAL_GROW | F_SEAL_SHRINK | F_SEAL_SEAL) !=
      0) {
    throw_errno("seal the input");
  }
  // The run gets a read-only descriptor. Otherwise it could not map the input with MAP_SHARED, as
  // fast-input templates do.
  Fd reader(open(file.proc_path().c_str(), O_RDONLY | O_CLOEXEC));
  if (!reader) throw_errno("open the input");
  return reader;
}

Bytes scratch_limit_of(const RunSpec& spec) {
  // Cleaning may enlarge a text by half, and each file fills whole pages.
  Bytes limit = spec.limits.scratch;
  for (const NamedBlob& file : spec.files) {
    limit.count += file.content.stored_size().count * 3 / 2 + kibibytes(64).count;
  }
  return limit;
}

launcher::Request request_for(const RunSpec& spec, Bytes scratch_limit) {
  const RunLimits& limits = spec.limits;
  const Duration usual_stall = 2 * limits.cpu_time + std::chrono::seconds(1);
  const Duration stall = limits.stall.value_or(usual_stall);
  const bool is_live = spec.dialogue && spec.dialogue->errors >= 0;
  return {.cpu_limit = limits.cpu_time.count(),
          .stall_limit = stall.count(),
          .ceiling = is_live ? INT64_MAX : ceiling_factor * std::max(stall, usual_stall).count(),
          .memory_limit = limits.memory.count,
          .stack_limit = limits.stack.value_or(limits.memory).count,
          .output_limit = limits.output.count,
          .scratch_limit = scratch_limit.count,
          .sums_output = limits.sums_output,
          .side = spec.dialogue ? spec.dialogue->side : -1,
          .ignores_broken_pipe = spec.dialogue && spec.dialogue->ignores_broken_pipe,
          .is_given_errors = is_live};
}

std::vector<std::string> environment_for(const RunSpec& spec) {
  std::vector<std::string> environment = spec.environment;
  for (const std::string_view setting : base_environment) {
    const std::string_view name = setting.substr(0, setting.find('=') + 1);
    const auto overrides = [&](const std::string& other) { return other.starts_with(name); };
    if (std::ranges::none_of(spec.environment, overrides)) environment.emplace_back(setting);
  }
  return environment;
}

Blob stream_of(Incoming& message, bool spilled) {
  std::string text = message.take_text();
  return spilled ? Blob::open_file(Fd(message.take_descriptor().release())) : Blob(std::move(text));
}

// Resets the file's access time, so that was_read() can see a later read. The kernel notes every
// read there, even one through another descriptor or a mapping.
void forget_reads(const Fd& file) {
  const std::array<timespec, 2> times{{{0, 0}, {0, UTIME_OMIT}}};
  if (futimens(file.get(), times.data()) != 0) throw JudgeError("cannot watch a run's input");
}

bool was_read(const Fd& file) {
  struct stat status{};
  return (fstat(file.get(), &status) == 0 && status.st_atim.tv_sec != 0) ||
         lseek(file.get(), 0, SEEK_CUR) > 0;
}

}  // namespace

Box::Box(Isolation isolation, const BoxSpec& spec)
    : layout_(isolation, spec),
      socket_(make_socket_pair()),
      launcher_({launcher_path()}, {.input = socket_.write_end.get()}) {
  socket_.write_end.close();
  try {
    const SyscallFilters& filters = syscall_filters(isolation, spec);
    send(Outgoing(Kind::set_up)
             .put(launcher::Setup{isolation, runs_as_nobody(), spec.allows_children,
                                  filters.call_key})
             .put_text(layout_.box_folder())
             .put_text(filters.for_launcher)
             .put_text(filters.for_broker)
             .put_text(filters.for_run)
             .put_list(layout_.sources())
             .put_list(layout_.places()));
    receive();
  } catch (...) {
    socket_.read_end.close();
    throw;
  }
}

// The launcher exits when the socket closes, and launcher_ then waits for it.
Box::~Box() { socket_.read_end.close(); }

RunResult Box::run(const RunSpec& spec) {
  start(spec);
  RunResult result = finish();
  if (result.stop != Stop::ceiling) return result;
  start(spec);
  return finish();
}

void Box::start(const RunSpec& spec) {
  prepare_scratch(spec);
  const auto expanded = [&](std::vector<std::string> words) {
    for (std::string& word : words) word = layout_.expand(word);
    return words;
  };
  Outgoing message(Kind::run);
  message.put(request_for(spec, scratch_limit_))
      .put_list(expanded(spec.command))
      .put_list(expanded(environment_for(spec)))
      .put_list(expanded(spec.fork_server));
  if (const auto& side = spec.dialogue) {
    const Fd whole = side->input < 0 ? sealed_input(spec.input) : Fd();
    message.attach(whole ? whole.get() : side->input).attach(side->output).attach(side->clock);
    send(side->errors < 0 ? message : message.attach(side->errors));
  } else {
    Fd input = sealed_input(spec.input);
    if (spec.watches_input) forget_reads(input);
    send(message.attach(input.get()));
    if (spec.watches_input) watched_input_ = std::move(input);
  }
}

void Box::cancel() { send(Outgoing(Kind::cancel)); }

std::optional<RunResult> Box::finish_unless_blocked() {
  send(Outgoing(Kind::report_idle));
  Incoming message = receive();
  if (message.kind() == Kind::idle) return std::nullopt;
  return result_of(message);
}

RunResult Box::finish() {
  Incoming message = receive();
  RunResult result = result_of(message);
  if (const Fd input = std::move(watched_input_)) result.read_input = was_read(input);
  return result;
}

void Box::prepare_scratch(const RunSpec& spec) {
  const Bytes limit = scratch_limit_of(spec);
  const bool needs_writing = spec.limits.may_write_files || !spec.files.empty();
  if (!scratch_ || limit != scratch_limit_ || !scratch_->is_untouched() ||
      (needs_writing && scratch_->is_read_only())) {
    // The folder holds twice the limit, so that in every mode the launcher stops a run before its
    // writes fail.
    send(Outgoing(Kind::renew_scratch).put(2 * limit.count));
    scratch_.emplace(Fd(receive().take_descriptor().release()));
    scratch_limit_ = limit;
  }
  for (const NamedBlob& file : spec.files) scratch_->put(file);
  if (!spec.limits.may_write_files) scratch_->make_read_only();
}

RunResult Box::result_of(Incoming& message) const {
  const auto outcome = message.take<launcher::Outcome>();
  const int status = outcome.wait_status;
  RunResult result{.exit_code = WIFEXITED(status) ? WEXITSTATUS(status) : 0,
                   .signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0,
                   .stop = outcome.stop,
                   .cpu_time = Duration(outcome.cpu_time),
                   .wall_time = Duration(outcome.wall_time),
                   .peak_memory = {outcome.peak_memory},
                   .stack_size = {outcome.stack_size},
                   .output = stream_of(message, outcome.output_spilled),
                   .answer = stream_of(message, outcome.answer_spilled),
                   .errors = message.take_text()};
  if (result.signal == SIGXFSZ && result.stop == Stop::none) result.stop = Stop::scratch;
  if (!result.succeeded()) layout_.require_intact();
  // A write that failed for want of room is not the run's fault, whatever it then did.
  if (result.stop == Stop::none && layout_.has_full_disk() && !scratch().is_untouched()) {
    throw JudgeError(fs::path(layout_.box_folder()).parent_path().string() +
                     " is full; free some space, or set TMPDIR");
  }
  return result;
}

// If the launcher has gone, the next receive() says why.
void Box::send(const Outgoing& message) { message.send(end_event()); }

Incoming Box::receive() {
  std::array<pollfd, 2> events{{{end_event(), POLLIN}, {interrupt_fd(), POLLIN}}};
  while (events[0].revents == 0) {
    if (poll(events.data(), events.size(), -1) < 0 && errno != EINTR) throw_errno("wait for a run");
    throw_if_interrupted();
  }
  std::optional<Incoming> message = Incoming::receive(end_event());
  if (!message) throw JudgeError("the sandbox's launcher was killed; run the command again");
  if (message->kind() == Kind::failed) throw JudgeError(message->take_text());
  return std::move(*message);
}

}  // namespace judge
