#pragma once

// Runs a solution and an interactor that talk to each other.

#include <poll.h>

#include <functional>
#include <span>
#include <string>

#include "grade/transcript.h"
#include "sandbox/box.h"

namespace judge {

// Makes a pipe that all users may open. Either side may run as another user, and may open its end
// again as /dev/stdin or /dev/stdout.
Pipe open_pipe();

// Waits as poll() does. Throws Interrupted on Ctrl-C.
void wait_for_any(std::span<pollfd> events);

struct DialogueParty {
  Box& box;
  RunSpec spec;
};

struct Dialogue {
  RunResult solution;
  RunResult interactor;
  // The interactor ended before it could have seen the end of the solution's output, so what it
  // decided owes nothing to how the solution ended.
  bool interactor_ended_first = false;
};

// Runs the two joined by direct pipes. If the interactor ends first and `is_content` returns false
// for its result, the solution is stopped.
Dialogue hold_dialogue(DialogueParty solution, DialogueParty interactor,
                       const std::function<bool(const RunResult&)>& is_content);

// Runs the two with the judge relaying between them, and returns a transcript. Relaying is slower,
// so this run decides no verdict.
std::string record_dialogue(DialogueParty solution, DialogueParty interactor,
                            Transcript::Form form);

}  // namespace judge
