#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "base/blob.h"

namespace judge {

// A source's leading lines up to some #include, as a header that can be compiled once for every
// source that begins alike. Their comments and blank lines are not part of it.
struct Preamble {
  std::string header;
  std::vector<NamedBlob> local_headers;  // all that it may include
  std::string resumption;                // what must stand between it and the rest of the source
  std::size_t end = 0;                   // where in the source that rest begins
};

// Each that is worth having, the longest first. `name` is the source's, and `companions` lie with
// it. `has_prelude`: the whole library and `using namespace std` are to come before the source.
std::vector<Preamble> preambles_of(std::string_view source, const std::string& name,
                                   const std::vector<NamedBlob>& companions, bool has_prelude);

}  // namespace judge
