// Watches one run from its start to its end. One loop waits for the process, the judge's socket and
// the output pipes. Every 5 ms it samples the run's usage from /proc, and stops the run at the
// first limit that it has passed.
//
// Each interval between samples counts as busy or as blocked, by the state of the run's threads.
// Waiting for a core is busy, so a loaded machine cannot make a run look stalled. All times in this
// file are in microseconds.

#include "sandbox/launcher/supervisor.h"

#include <poll.h>

#include <algorithm>
#include <chrono>

#include "sandbox/launcher/capture.h"
#include "sandbox/launcher/usage.h"

namespace judge::launcher {
namespace {

constexpr std::int64_t sample_interval = 5000;
constexpr int samples_per_scratch_check = 4;

// Waking for each small write would charge the run for the context switch. So after a small read,
// the pipes are left alone for this long.
constexpr std::int64_t pipe_rest = 2000;
constexpr std::size_t small_drain = 16 << 10;

std::int64_t now() {
  const auto time = std::chrono::steady_clock::now().time_since_epoch();
  return std::chrono::duration_cast<std::chrono::microseconds>(time).count();
}

std::int64_t microseconds_of(timeval time) { return time.tv_sec * 1'000'000 + time.tv_usec; }

// A run's streams other than those that the launcher captures.
struct GivenStreams {
  Descriptor input;
  Descriptor output;
  Descriptor clock;
  Descriptor errors;
};

class Supervisor {
 public:
  Supervisor(const Cell& cell, const Request& request, GivenStreams given, int socket)
      : cell_(cell), request_(request), given_(std::move(given)), socket_(socket) {}

  bool run(Launch launch, ForkServer* server) {
    const int output = given_.output ? given_.output.get() : output_.write_end();
    const int errors = given_.errors ? given_.errors.get() : errors_.write_end();
    launch.streams = {given_.input.get(), output, errors, answer_.write_end()};
    const std::unique_ptr<Process> child =
        server != nullptr ? server->start(launch) : std::make_unique<Child>(cell_, launch);
    given_.input = {};
    given_.output = {};
    given_.errors = {};
    while (outcome_.stop == Stop::none && wait_for_event(*child)) {
      if (now() >= last_sample_ + sample_interval && outcome_.stop == Stop::none) {
        outcome_.stop = sample(child->pid());
      }
    }
    settle(*child);
    return reply();
  }

 private:
  // Returns false once the process has ended.
  bool wait_for_event(const Process& child) {
    std::array<pollfd, 5> events{{{child.exit_event(), POLLIN},
                                  {socket_, POLLIN},
                                  {output_.read_end(), POLLIN},
                                  {answer_.read_end(), POLLIN},
                                  {errors_.read_end(), POLLIN}}};
    const bool resting = now() < rest_until_;
    const std::int64_t next_sample = last_sample_ + sample_interval;
    const std::int64_t until = resting ? std::min(rest_until_, next_sample) : next_sample;
    const timespec timeout{0, std::max<std::int64_t>(until - now(), 0) * 1000};
    checked(ppoll(events.data(), resting ? 2 : events.size(), &timeout, nullptr), "wait");
    if (events[0].revents != 0) return false;
    if (events[1].revents != 0) hear_judge();
    const std::size_t drained = drain();
    if (drained > 0 && drained < small_drain) rest_until_ = now() + pipe_rest;
    return true;
  }

  void hear_judge() {
    const std::optional<Incoming> message = Incoming::receive(socket_);
    if (message && message->kind() == Kind::report_idle) {
      idle_samples_to_report_ = 2;
    } else {
      outcome_.stop = Stop::cancelled;
    }
  }

  std::size_t drain() {
    const std::size_t drained = output_.drain() + answer_.drain() + errors_.drain();
    if (output_.is_over_limit() || answer_.is_over_limit() ||
        summed_output() > request_.output_limit) {
      outcome_.stop = Stop::output;
    }
    return drained;
  }

  std::uint64_t summed_output() const {
    return request_.sums_output ? output_.size() + answer_.size() + errors_.size() : 0;
  }

  std::uint64_t room_for_files() const {
    return request_.scratch_limit - std::min(request_.scratch_limit, summed_output());
  }

  // This is called straight after drain(), so a run that was waiting for us to read counts as busy.
  Stop sample(pid_t pid) {
    Usage usage = cell_.setup.allows_children ? usage_of_descendants(request_.memory_limit)
                                              : usage_of_process(pid, request_.memory_limit);
    // A run that waits for the broker is waiting for a core, in effect.
    usage.is_busy = usage.is_busy || (cell_.broker != 0 && is_own_thread_busy(cell_.broker));
    const std::int64_t time = now();
    // If we were kept waiting ourselves, most of that time is unaccounted for.
    const std::int64_t span =
        std::min(time - std::exchange(last_sample_, time), 20 * sample_interval);
    (usage.is_busy ? busy_time_ : blocked_time_) += span;
    if (!usage.is_busy && request_.side == interactors_side && is_sleeping(pid)) busy_time_ += span;
    outcome_.cpu_time = std::max(outcome_.cpu_time, usage.cpu_time);
    outcome_.peak_memory = std::max(outcome_.peak_memory, usage.memory);
    outcome_.stack_size = std::max(outcome_.stack_size, usage.stack);
    if (!usage.is_busy && idle_samples_to_report_ > 0 && --idle_samples_to_report_ == 0) {
      Outgoing(Kind::idle).send(socket_);
    }

    const std::int64_t stalled_time = std::max<std::int64_t>(blocked_time_ - exchange_clocks(), 0);
    if (usage.memory > request_.memory_limit) return Stop::memory;
    if (usage.tasks > most_tasks) return Stop::tasks;
    if (usage.cpu_time > request_.cpu_limit) return Stop::cpu;
    if (usage.cpu_time + stalled_time > request_.stall_limit) return Stop::stalled;
    if (++samples_ % samples_per_scratch_check == 0 &&
        cell_.scratch.exceeds(room_for_files(), pid)) {
      return Stop::scratch;
    }
    return time - start_ > request_.ceiling ? Stop::ceiling : Stop::none;
  }

  // Publishes how long this side of a dialogue has been busy, and returns the other side's figure.
  std::int64_t exchange_clocks() const {
    std::int64_t other = 0;
    if (!given_.clock) return other;
    constexpr off_t slot = sizeof other;
    checked(pwrite(given_.clock.get(), &busy_time_, slot, request_.side * slot), "share a clock");
    checked(pread(given_.clock.get(), &other, slot, (1 - request_.side) * slot), "share a clock");
    return other;
  }

  void settle(Process& child) {
    rusage usage{};
    outcome_.wait_status = child.end(usage);
    outcome_.wall_time = now() - start_;
    outcome_.cpu_time = std::max(outcome_.cpu_time,
                                 microseconds_of(usage.ru_utime) + microseconds_of(usage.ru_stime));
    outcome_.peak_memory = std::max<std::uint64_t>(outcome_.peak_memory, usage.ru_maxrss << 10);
    drain();
    if (outcome_.stop == Stop::none && cell_.scratch.exceeds(room_for_files(), 0)) {
      outcome_.stop = Stop::scratch;
    }
  }

  bool reply() {
    outcome_.output_spilled = static_cast<bool>(output_.spill());
    outcome_.answer_spilled = static_cast<bool>(answer_.spill());
    Outgoing message(Kind::ended);
    message.put(outcome_)
        .put_text(output_.text())
        .put_text(answer_.text())
        .put_text(errors_.text());
    if (output_.spill()) message.attach(output_.spill().get());
    if (answer_.spill()) message.attach(answer_.spill().get());
    return message.send(socket_);
  }

  const Cell& cell_;
  const Request request_;
  GivenStreams given_;
  const int socket_;
  Capture output_{Capture::Keep::all, request_.output_limit};
  Capture answer_{Capture::Keep::all, request_.output_limit};
  Capture errors_{Capture::Keep::ends, UINT64_MAX};

  Outcome outcome_{};
  const std::int64_t start_ = now();
  std::int64_t last_sample_ = start_;
  std::int64_t rest_until_ = start_ + pipe_rest;
  std::int64_t busy_time_ = 0;
  std::int64_t blocked_time_ = 0;
  int samples_ = 0;
  int idle_samples_to_report_ = 0;
};

}  // namespace

bool supervise(const Cell& cell, ForkServer& server, Incoming& message, int socket) {
  const auto request = message.take<Request>();
  Launch launch{
      .request = request, .command = message.take_list(), .environment = message.take_list()};
  const bool is_warm = server.warm_up(message.take_list(), launch);
  GivenStreams given{.input = message.take_descriptor()};
  if (request.side >= 0) {
    given.output = message.take_descriptor();
    given.clock = message.take_descriptor();
    if (request.is_given_errors) given.errors = message.take_descriptor();
  }
  return Supervisor(cell, request, std::move(given), socket)
      .run(std::move(launch), is_warm ? &server : nullptr);
}

}  // namespace judge::launcher
