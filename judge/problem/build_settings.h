#pragma once

// How a problem wants programs built. `toolchains:` in problem.yaml and the rules of an ICPC
// package both come down to these settings, so nothing that builds a program knows the format.

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/blob.h"
#include "base/files.h"
#include "base/text.h"
#include "problem/limits.h"

namespace judge {

// What a problem changes in one language.
struct ToolchainSettings {
  std::vector<std::string> extra_flags;
  std::vector<std::string> extensions;  // Files with these extensions are in this language.
  std::string standard;                 // The C++ standard, unless the user has chosen one.
  // This language runs the solutions of the language named here, as PyPy does for Python. It does
  // not if it is not installed, if it cannot compile the solution, or if the solution imports
  // `missing_module`.
  std::string stands_in_for;
  std::string missing_module;
};

// The key is a language's id.
using Toolchains = std::map<std::string, ToolchainSettings>;

struct BuildSettings {
  Toolchains for_solutions;
  Toolchains for_own_programs;  // generators, validators, checkers and interactors
  // Folders whose files are laid over a solution's. The key is a language's id, or "default".
  std::map<std::string, fs::path> overlays;
  Substitutions constants;  // replaced in the overlays and in the problem's own sources
  CompileLimits compiling;
  std::optional<Bytes> largest_code;   // The limit on all of a solution's own files together.
  std::vector<std::string> languages;  // A solution must be in one of these. Empty allows any.

  // The programs and solutions that ship with the problem may include the headers in these
  // folders. They may also include the made headers, as if those lay in the problem's folder.
  std::vector<fs::path> shared_folders;
  std::vector<NamedBlob> made_headers;

  // These two come from --include and --std. They hold for the problem's own programs as well.
  std::vector<fs::path> include_folders;
  std::string standard;
};

}  // namespace judge
