#pragma once

#include <string_view>
#include <vector>

#include "search/mutate/mutation.h"
#include "search/mutate/source_parser.h"

namespace judge {

// Returns every mutation of the code that the functions named in `entry` may use, in text order.
// Code that the compiler must evaluate is left alone, since a mutant is chosen at run time. A named
// constant is therefore changed where it is read.
std::vector<Mutation> find_mutations(const ParsedSource& parsed, std::string_view entry);

// Whether one call could leave something in a global or static variable for the next.
bool keeps_state(const SyntaxNode& tree);

}  // namespace judge
