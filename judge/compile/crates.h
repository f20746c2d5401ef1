#pragma once

#include <optional>
#include <vector>

#include "compile/result_cache.h"
#include "languages/build_plan.h"

namespace judge {

// Lets a Rust plan use the dependencies of the source's manifests, if the source names one of them.
// cargo builds them once, in a sandbox, as the plan's prerequisite; rustc then builds the source
// alone. Throws MissingToolchain if the source names a crate that has not been downloaded.
void add_crates(BuildPlan& plan, const Source& source, const Toolchain& rust, ResultCache& cache);

// What the crates of a source are built from, other than what cargo has downloaded.
struct LocalCrates {
  std::vector<fs::path> files;    // the sources of path dependencies, the manifests and the locks
  std::vector<fs::path> folders;  // a file that is deleted from one of these may have been used
};

// Returns none if cargo cannot tell. Nothing is built.
std::optional<LocalCrates> local_crates_of(const Source& source, const Toolchain& rust,
                                           ResultCache& cache);

}  // namespace judge
