#pragma once

#include <cstddef>
#include <string>

#include "languages/build_plan.h"
#include "search/mutate/expanded_source.h"
#include "search/mutate/syntax_tree.h"

namespace judge {

struct ParsedSource {
  ExpandedSource source;
  SyntaxNode tree;  // The tree has the source's own declarations, and none of the library's.
  // Code that Clang refuses is missing from the tree, even if g++ accepts it.
  std::size_t error_count = 0;
  std::string first_error;
};

// Has the C++ compiler expand the source and Clang parse it, both in the sandbox. With
// `may_lack_includes` the whole library is put before a source that needs it. Throws
// MissingToolchain and JudgeError.
ParsedSource parse_source(const Source& source, bool may_lack_includes, const Toolchain& compiler,
                          Isolation isolation);

}  // namespace judge
