#pragma once

#include <functional>
#include <string_view>

#include "sandbox/box.h"

namespace judge {

// The person at a run, or the pipes that stand for one.
struct Audience {
  int input = -1;  // read as it comes; -1: the run keeps the input that it has
  bool is_at_a_terminal = false;
  std::function<void(std::string_view)> hear_output;
  std::function<void(std::string_view)> hear_errors;
  // If set, it is asked many times a second and before any input is read. True ends the run.
  std::function<bool()> has_left;
};

// A run whose streams pass through the judge as they come, and are in its result too. It never
// holds the user's own descriptors, and is not charged for waiting on the user.
RunResult run_live(Box& box, RunSpec spec, const Audience& audience);

}  // namespace judge
