#pragma once

#include <vector>

#include "languages/recipe.h"

namespace judge {

// Which files besides a source its compiler may be given.
struct SourceAccess {
  fs::path problem_folder;  // its answers and programs are closed to a submission
  bool is_the_problems_own = false;
  bool has_own_folder = true;  // false if other people's files lie beside it
  std::vector<fs::path> include_folders;
  std::vector<fs::path> closed;

  std::string entry;     // the file that a folder starts in; empty: as its files show
  std::string function;  // the problem's, which the start must name

  // For ICPC packages.
  fs::path overlay;         // a folder whose files are laid over the program's
  Substitutions constants;  // replaced in the overlay, and in the problem's own programs
};

// Reads a source, and the local headers that it names and may have. Those get flat names, and
// the #include lines are changed to match, so the compiler never needs a folder of the user's.
// `path` may be a folder that is one program. Throws InputError.
Source read_source(const fs::path& path, const Language& language, const SourceAccess& access);

// Where the headers are that read_source would take for a source in C or C++.
std::vector<fs::path> local_headers_of(const fs::path& path, const Language& language,
                                       const SourceAccess& access);

}  // namespace judge
