#pragma once

#include <functional>
#include <string_view>

#include "sandbox/box.h"

namespace judge {

// The user's side of a run that is watched as it happens: a terminal, or pipes that stand for one.
struct LiveStreams {
  int input = -1;  // It is read as it comes. With -1, the run keeps its own input.
  bool is_at_a_terminal = false;
  std::function<void(std::string_view)> hear_output;
  std::function<void(std::string_view)> hear_errors;
  // If this is set, it is called many times a second, and before any input is read. Returning true
  // ends the run.
  std::function<bool()> has_left;
};

// Makes a run whose streams pass through the judge as they come, and are in its result too. The run
// never holds the user's own descriptors, and is not charged for waiting on the user.
RunResult run_live(Box& box, RunSpec spec, const LiveStreams& live_streams);

}  // namespace judge
