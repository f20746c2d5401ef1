#pragma once

// Shrinking turns a failing input into a small one that still fails. It is a greedy search:
// simplify.h lists the inputs that are one step simpler, and the first that is legal and still
// fails takes the input's place. This repeats until no step works or the time is up.
//
// An input with a layout or a signature is simplified as a `Table`, so that removing items also
// lowers the sizes and indices that depend on them (removal.h). Any other input is simplified as
// text, and the validators reject the candidates that break its format.

#include <functional>

#include "base/units.h"
#include "search/input_rules.h"

namespace judge {

struct Shrunk {
  Data input;
  bool is_finished = false;  // If true, no single step from `input` is both legal and failing.
};

// Whether shrink() can tell a legal input from an illegal one. Text with no layout and no validator
// could be cut into anything.
bool can_shrink(const Problem& problem);

// Simplifies a legal input for as long as it stays legal and `holds` is true of it, and for about
// `budget` at most. `holds` is called on this thread, with legal inputs only. The last input that
// it accepts is the result.
Shrunk shrink(const InputRules& rules, const Data& input,
              const std::function<bool(const Data&)>& holds, Duration budget);

}  // namespace judge
