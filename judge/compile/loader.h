#pragma once

// Finds out whether an interpreted source is a function or a program, by loading it in a box that
// watches stdin.

#include <optional>
#include <string>

#include "languages/build_plan.h"
#include "sandbox/box.h"

namespace judge {

// What loading a file showed.
struct Loaded {
  std::string found;   // What the loader wrote. It is empty if the source does not parse.
  std::string errors;  // why it does not parse
  // The text that would follow entry_mark, if there is anything to run.
  std::optional<std::string> entry;
  bool is_final = true;  // This is false if the load crashed or passed a limit.
};

// A file that reads stdin as it loads is a program. Otherwise it is a function if it defines the
// wanted one. Failing that, it is a program if it reads, prints or fails when run as one.
Loaded load_solution(Isolation isolation, const Toolchain& toolchain, const BuildAttempt& attempt,
                     const Loading& loading);

}  // namespace judge
