#include "grade/dialogue.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>

#include "base/error.h"
#include "base/interrupt.h"
#include "grade/transcript.h"

namespace judge {
namespace {

void start_both(DialogueParty& solution, std::array<int, 2> solution_streams,
                DialogueParty& interactor, std::array<int, 2> interactor_streams) {
  const Fd clock = make_memory_file();
  solution.spec.dialogue = {solution_streams[0], solution_streams[1], clock.get(), 0};
  interactor.spec.dialogue = {interactor_streams[0], interactor_streams[1], clock.get(),
                              launcher::interactors_side, true};
  interactor.box.start(interactor.spec);
  solution.box.start(solution.spec);
}

// Finishes one side after the other has gone. What it still writes is read and dropped, so that it
// neither blocks nor dies.
RunResult finish_alone(Box& box, const Fd& its_output) {
  std::array<pollfd, 2> events{{{box.end_event(), POLLIN}, {its_output.get(), POLLIN}}};
  std::array<char, 1 << 14> discarded{};
  for (wait_for_any(events); events[0].revents == 0; wait_for_any(events)) {
    if (read_some(its_output.get(), discarded, "a dialogue") == 0) events[1].fd = -1;
  }
  return box.finish();
}

// One direction of a dialogue, through the judge.
class Relay {
 public:
  explicit Relay(Transcript::Voice voice) : voice_(voice) {
    fcntl(out.write_end.get(), F_SETFL, O_NONBLOCK);
  }

  pollfd event() const {
    return pending_.empty() ? pollfd{in.read_end.get(), POLLIN}
                            : pollfd{out.write_end.get(), POLLOUT};
  }

  void step(Transcript& transcript) {
    if (pending_.empty()) {
      pending_.resize(1 << 14);
      pending_.resize(read_some(in.read_end.get(), pending_, "a dialogue"));
      transcript.hear(voice_, pending_);
      if (pending_.empty()) in.read_end.close();
    }
    const ssize_t written = write(out.write_end.get(), pending_.data(), pending_.size());
    if (written > 0) pending_.erase(0, written);
  }

  // Reads what is left in the pipe, once the writer has ended.
  void hear_the_rest(Transcript& transcript) {
    for (pending_.clear(); in.read_end; pending_.clear()) step(transcript);
  }

  Pipe in = open_pipe();
  Pipe out = open_pipe();

 private:
  Transcript::Voice voice_;
  std::string pending_;
};

}  // namespace

Pipe open_pipe() {
  Pipe pipe = make_pipe();
  fchmod(pipe.read_end.get(), 0666);
  return pipe;
}

void wait_for_any(std::span<pollfd> events) {
  std::vector<pollfd> all(events.begin(), events.end());
  all.push_back({interrupt_fd(), POLLIN});
  while (poll(all.data(), all.size(), -1) < 0) {
    if (errno != EINTR) throw_errno("wait for a dialogue");
  }
  throw_if_interrupted();
  std::copy_n(all.begin(), events.size(), events.begin());
}

Dialogue hold_dialogue(DialogueParty solution, DialogueParty interactor,
                       const std::function<bool(const RunResult&)>& is_content) {
  Pipe questions = open_pipe();
  Pipe replies = open_pipe();
  start_both(solution, {questions.read_end.get(), replies.write_end.get()}, interactor,
             {replies.read_end.get(), questions.write_end.get()});
  // We keep the solution's end open, and so decide when the interactor sees the end of its input.
  questions.write_end.close();

  std::array<pollfd, 2> ends{
      {{interactor.box.end_event(), POLLIN}, {solution.box.end_event(), POLLIN}}};
  wait_for_any(ends);
  Dialogue dialogue;
  if (ends[0].revents != 0) {
    dialogue.interactor = interactor.box.finish();
    dialogue.interactor_ended_first = true;
    if (!is_content(dialogue.interactor)) solution.box.cancel();
    dialogue.solution = finish_alone(solution.box, replies.read_end);
    return dialogue;
  }

  dialogue.solution = solution.box.finish();
  // A solution often fails because it was rejected, and may be gone before the interactor is.
  if (!dialogue.solution.succeeded()) {
    if (std::optional<RunResult> ended = interactor.box.finish_unless_blocked()) {
      return {std::move(dialogue.solution), std::move(*ended), true};
    }
  }
  replies.write_end.close();
  dialogue.interactor = finish_alone(interactor.box, questions.read_end);
  return dialogue;
}

std::string record_dialogue(DialogueParty solution, DialogueParty interactor,
                            Transcript::Form form) {
  Relay questions(Transcript::Voice::interactor);
  Relay replies(Transcript::Voice::solution);
  solution.spec.limits.stall = solution.spec.limits.cpu_time;
  start_both(solution, {questions.out.read_end.get(), replies.in.write_end.get()}, interactor,
             {replies.out.read_end.get(), questions.in.write_end.get()});
  questions.in.write_end.close();
  replies.in.write_end.close();

  Transcript transcript(form);
  while (true) {
    std::array<pollfd, 4> events{{questions.event(),
                                  replies.event(),
                                  {solution.box.end_event(), POLLIN},
                                  {interactor.box.end_event(), POLLIN}}};
    wait_for_any(events);
    if (events[0].revents != 0) questions.step(transcript);
    if (events[1].revents != 0) replies.step(transcript);
    if (events[2].revents != 0 || events[3].revents != 0) break;
  }
  for (Box* box : {&solution.box, &interactor.box}) {
    box->cancel();
    box->finish();
  }
  questions.hear_the_rest(transcript);
  replies.hear_the_rest(transcript);
  return transcript.text();
}

}  // namespace judge
