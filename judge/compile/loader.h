#pragma once

#include <optional>
#include <string>

#include "languages/build_plan.h"
#include "sandbox/box.h"

namespace judge {

// What loading a file showed.
struct Loaded {
  std::string found;                 // what the loader wrote; empty if the source does not parse
  std::string errors;                // why it does not
  std::optional<std::string> entry;  // as after entry_mark; none if there is nothing to run
  bool is_final = true;              // false if the load crashed or passed a limit
};

// A file that reads stdin as it loads is a program. Otherwise it is a function if it defines one,
// and else a program if, run as one, it reads, prints or fails.
Loaded load_solution(Isolation isolation, const Toolchain& toolchain, const BuildAttempt& attempt,
                     const Loading& loading);

}  // namespace judge
