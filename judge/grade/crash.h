#pragma once

#include <string>
#include <string_view>

#include "languages/language.h"
#include "sandbox/run.h"

namespace judge {

// Says in one line why a run crashed, from its exit status and from what its runtime printed.
std::string crash_in_words(const RunResult& run, const Language& language);

// Returns what to do about a cause that a runtime reported, or "" if the judge has no advice.
std::string advice_on_crash(std::string_view cause);

}  // namespace judge
