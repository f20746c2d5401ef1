#pragma once

#include <string>
#include <vector>

#include "base/files.h"
#include "languages/language.h"
#include "sandbox/isolation.h"

namespace judge {

// A language as it is installed here.
struct Toolchain {
  Language language;
  fs::path tool;
  fs::path prefix;       // the folder above the one that really holds the tool
  std::string identity;  // It changes whenever the tool does.
  std::vector<fs::path> needs;
  Words link_flags;
};

// Throws a MissingToolchain that names the package to install. What version managers say about
// their shims is kept in `cache`.
Toolchain find_toolchain(const Language& language, Isolation isolation, const fs::path& cache = {});

// Whether a compiler with GCC's command line takes the flag. The compiler is asked only once.
bool knows_flag(const Toolchain& toolchain, const std::string& flag);

}  // namespace judge
