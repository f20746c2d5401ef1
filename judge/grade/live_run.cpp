#include "grade/live_run.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/timerfd.h>
#include <termios.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdlib>

#include "base/error.h"
#include "grade/dialogue.h"

namespace judge {
namespace {

constexpr std::size_t piece_size = 1 << 16;
constexpr std::size_t errors_kept_at_each_end = 16 << 10;

// Standard libraries flush each line only to a terminal, so the run writes to a pseudo-terminal. If
// the host has none, this returns a plain pipe.
Pipe terminal_pipe() {
  Fd ours(posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC));
  std::array<char, 64> name{};
  if (!ours || unlockpt(ours.get()) != 0 || ptsname_r(ours.get(), name.data(), name.size()) != 0) {
    return open_pipe();
  }
  Fd theirs(open(name.data(), O_WRONLY | O_NOCTTY | O_CLOEXEC));
  termios settings{};
  if (tcgetattr(theirs.get(), &settings) != 0) return open_pipe();
  cfmakeraw(&settings);
  tcsetattr(theirs.get(), TCSANOW, &settings);
  hand_to_runs(name.data());
  return {std::move(ours), std::move(theirs)};
}

// Returns a descriptor that becomes readable 20 times a second.
Fd ticking_timer() {
  constexpr timespec period{.tv_nsec = 50'000'000};
  constexpr itimerspec ticks{period, period};
  Fd timer(timerfd_create(CLOCK_MONOTONIC, TFD_CLOEXEC | TFD_NONBLOCK));
  if (!timer || timerfd_settime(timer.get(), 0, &ticks, nullptr) != 0) throw_errno("start a timer");
  return timer;
}

// Returns "" at the end of the input, which a terminal reports as an error. Returns nothing if no
// bytes have come yet.
std::optional<std::string> piece_from(int fd) {
  std::string piece(piece_size, '\0');
  const ssize_t size = read(fd, piece.data(), piece.size());
  if (size < 0 && (errno == EAGAIN || errno == EINTR)) return std::nullopt;
  piece.resize(std::max<ssize_t>(size, 0));
  return piece;
}

class LiveRun {
 public:
  LiveRun(Box& box, RunSpec spec, const LiveStreams& live_streams)
      : box_(box),
        live_streams_(live_streams),
        output_limit_(spec.limits.output),
        output_(live_streams.is_at_a_terminal ? terminal_pipe() : open_pipe()) {
    if (live_streams.input >= 0) {
      input_ = open_pipe();
      fcntl(input_.write_end.get(), F_SETFL, O_NONBLOCK);
    }
    excuse_waiting(is_feeding());
    spec.dialogue = {.input = input_.read_end.get(),
                     .output = output_.write_end.get(),
                     .clock = clock_.get(),
                     .errors = errors_.write_end.get()};
    box.start(spec);
    for (Fd* theirs : {&input_.read_end, &output_.write_end, &errors_.write_end}) theirs->close();
  }

  RunResult finish() {
    for (bool has_ended = false; !has_ended || output_.read_end || errors_.read_end;) {
      const pollfd feeding = typed_.empty() ? pollfd{live_streams_.input, POLLIN}
                                            : pollfd{input_.write_end.get(), POLLOUT};
      std::array<pollfd, 5> events{{{output_.read_end.get(), POLLIN},
                                    {errors_.read_end.get(), POLLIN},
                                    is_feeding() && !has_ended ? feeding : pollfd{-1},
                                    {has_ended ? -1 : box_.end_event(), POLLIN},
                                    {has_ended ? -1 : timer_.get(), POLLIN}}};
      wait_for_any(events);
      if (events[0].revents != 0) pass_output();
      if (events[1].revents != 0) pass_errors();
      has_ended = has_ended || events[3].revents != 0;
      if (has_ended || (events[2].revents == 0 && events[4].revents == 0)) continue;
      if (!ends_because_user_left() && events[2].revents != 0) feed();
    }
    RunResult result = box_.finish();
    if (is_over_limit()) result.stop = Stop::output;
    result.output = Blob(std::move(printed_));
    result.errors = std::move(complaints_);
    return result;
  }

 private:
  bool is_feeding() const { return static_cast<bool>(input_.write_end); }
  bool is_over_limit() const { return printed_.size() > output_limit_.count; }

  // The launcher forgives as much waiting as the other side of a dialogue has been busy. So we pose
  // as that side, and write to its slot of the shared clock.
  void excuse_waiting(bool until_further_notice) const {
    const std::int64_t time = until_further_notice ? INT64_MAX : age_.elapsed().count();
    if (pwrite(clock_.get(), &time, sizeof time, sizeof time) < 0) throw_errno("share a clock");
  }

  void tell(const std::function<void(std::string_view)>& hear, std::string_view piece) const {
    excuse_waiting(true);
    hear(piece);
    excuse_waiting(is_feeding());
  }

  bool ends_because_user_left() {
    if (!timer_) return false;
    piece_from(timer_.get());
    if (!live_streams_.has_left()) return false;
    box_.cancel();
    timer_.close();
    input_.write_end.close();
    return true;
  }

  void feed() {
    bool has_ended = false;
    if (typed_.empty()) {
      const std::optional<std::string> piece = piece_from(live_streams_.input);
      has_ended = piece && piece->empty();
      typed_ = piece.value_or("");
    } else if (const ssize_t size = write(input_.write_end.get(), typed_.data(), typed_.size());
               size >= 0) {
      typed_.erase(0, size);
    } else {
      has_ended = errno == EPIPE;
    }
    if (!has_ended) return;
    input_.write_end.close();
    excuse_waiting(false);
  }

  void pass_output() {
    const std::optional<std::string> piece = piece_from(output_.read_end.get());
    if (piece && piece->empty()) output_.read_end.close();
    if (!piece || is_over_limit()) return;
    printed_ += *piece;
    if (is_over_limit()) return box_.cancel();
    tell(live_streams_.hear_output, *piece);
  }

  void pass_errors() {
    const std::optional<std::string> piece = piece_from(errors_.read_end.get());
    if (!piece) return;
    if (piece->empty()) errors_.read_end.close();
    complaints_ += *piece;
    if (complaints_.size() > 2 * errors_kept_at_each_end) {
      complaints_.erase(errors_kept_at_each_end, complaints_.size() - 2 * errors_kept_at_each_end);
    }
    tell(live_streams_.hear_errors, *piece);
  }

  Box& box_;
  const LiveStreams& live_streams_;
  const Bytes output_limit_;
  const Stopwatch age_;
  const Fd clock_ = make_memory_file();
  Fd timer_ = live_streams_.has_left ? ticking_timer() : Fd();
  Pipe input_;
  Pipe output_;
  Pipe errors_ = open_pipe();
  std::string typed_;  // read from the user, and not yet taken by the run
  std::string printed_;
  std::string complaints_;
};

}  // namespace

RunResult run_live(Box& box, RunSpec spec, const LiveStreams& live_streams) {
  return LiveRun(box, std::move(spec), live_streams).finish();
}

}  // namespace judge
