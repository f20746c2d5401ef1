#pragma once

#include <string>

#include "languages/language.h"
#include "sandbox/run.h"

namespace judge {

// Says in one line why a run crashed, from its exit status and from what its runtime printed.
std::string crash_in_words(const RunResult& run, const Language& language);

}  // namespace judge
