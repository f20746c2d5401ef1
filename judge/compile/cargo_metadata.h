#pragma once

// What cargo says about a manifest's dependencies. It is asked outside the sandbox, but only
// offline, only about a manifest that the user chose, and only with `cargo metadata`, which runs no
// crate's code and writes nothing beside that manifest.

#include <string>
#include <vector>

#include "compile/result_cache.h"
#include "languages/toolchain.h"

namespace judge {

struct CargoMetadata {
  std::string edition;
  Words features;  // the package's default ones
  Words names;     // the names by which a source would use the dependencies
  // Why the dependencies cannot be built, with the remedy. If this is empty, the rest is filled in.
  std::string obstacle;

  // The manifest of a package that has those dependencies and no code. Manifests with the same
  // dependencies give the same text, and so share one build.
  std::string package;
  std::string lock;
  Words libraries;      // for each name, the file that the build leaves, such as libproconio.rlib
  Words local_folders;  // the folders of the dependencies that are given by a path
};

// Returns the cargo that belongs to this rustc, or an empty path if there is none.
fs::path cargo_for(const Toolchain& rust);

// With `has_own_library`, the manifest's own library counts as a dependency, as it does for the
// programs of its package.
CargoMetadata cargo_metadata_of(const fs::path& manifest, bool has_own_library,
                                const Toolchain& rust, ResultCache& cache);

// Returns the manifests and locks that cargo could read for a package in this folder.
std::vector<fs::path> cargo_files_above(fs::path folder);

}  // namespace judge
