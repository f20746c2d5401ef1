#pragma once

// Most of the time of compiling a solution goes to the headers that it includes, and most solutions
// begin alike. So their leading lines are split off as a preamble, which precompile.h compiles
// once. The split must not change what the source means, so a preamble ends at the first line in
// doubt.

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "base/blob.h"

namespace judge {

// A source's leading lines up to some #include, as a header. Their comments and blank lines are not
// part of it.
struct Preamble {
  std::string header;
  std::vector<NamedBlob> local_headers;  // all the local headers that it may include
  std::string resumption;                // what must stand between it and the rest of the source
  std::size_t end = 0;                   // where in the source that rest begins
};

// Returns each preamble that is worth having, the longest first. `name` is the source's, and
// `companions` lie beside it. `has_prelude` says that the whole library and `using namespace std`
// are to come before the source.
std::vector<Preamble> preambles_of(std::string_view source, const std::string& name,
                                   const std::vector<NamedBlob>& companions, bool has_prelude);

}  // namespace judge
