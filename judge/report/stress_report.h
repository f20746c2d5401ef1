#pragma once

// Reports on `stress`: the input on which the solution fails, or how far the search went.

#include <string>

#include "report/terminal.h"
#include "search/stress.h"

namespace judge {

std::string stress_json(const Problem& problem, const StressRequest& request,
                        const StressOutcome& outcome);

// `wants_saving` says that the user gave --save.
std::string stress_text(const Problem& problem, const StressRequest& request,
                        const StressOutcome& outcome, bool wants_saving,
                        const TerminalStyle& style);

}  // namespace judge
