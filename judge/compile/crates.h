#pragma once

#include "compile/result_cache.h"
#include "languages/build_plan.h"

namespace judge {

// Lets a Rust plan use the dependencies of the source's manifests, if the source names one. cargo
// builds them once, in a sandbox, as the plan's prerequisite; rustc then builds the source alone.
// Throws MissingToolchain if the source names a
// crate that has not been downloaded.
void add_crates(BuildPlan& plan, const Source& source, const Toolchain& rust, ResultCache& cache);

}  // namespace judge
