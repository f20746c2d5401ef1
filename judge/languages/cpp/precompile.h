#pragma once

#include "languages/build_plan.h"

namespace judge {

// These words put the whole library and `using namespace std` before a source.
inline const Words prelude_flags{"-include", "bits/stdc++.h", "-include", "judge_prelude.h"};

// Returns a shortcut for each of the source's preambles. `has_prelude` says that its attempt has
// prelude_flags.
std::vector<Shortcut> precompiled_preambles(const Toolchain& toolchain, const Source& source,
                                            const BuildGoal& goal, bool has_prelude);

}  // namespace judge
