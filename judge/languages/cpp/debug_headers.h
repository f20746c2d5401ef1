#pragma once

// The headers that make libstdc++'s debug mode fast enough for a contest's inputs. Each hides one
// of the library's, includes it, and amends it. The language's debug_flags name their folder.

#include "languages/build_plan.h"

namespace judge {

// Adds the headers to an attempt whose command names their folder. The attempt's last file stays
// the last.
void add_debug_headers(BuildAttempt& attempt);

}  // namespace judge
