#pragma once

// Converts the result of a run to and from the fields of an entry in the judge's memory.

#include <optional>

#include "grade/modes/run_mode.h"

namespace judge {

// Whether the run passed with more than half of the time limit used.
bool passed_narrowly(const CaseResult& result, Duration time_limit);

// Returns nothing for a result that another run might well not repeat, or that is the judge's own
// failure. The evidence and the excerpt of stderr are stored only `with_evidence`.
std::optional<Words> stored_run(const Contestant& solution, const Examination& examination,
                                const CaseResult& result, bool with_evidence);

// Returns the result with the points that it is worth now, and with the names that the files have
// now. Returns nothing if the result does not hold here.
std::optional<CaseResult> restored_run(const Contestant& solution, const Case& test,
                                       const Words& fields);

}  // namespace judge
