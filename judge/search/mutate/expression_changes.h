#pragma once

#include <string_view>
#include <vector>

#include "search/mutate/mutation.h"

namespace judge {

// Returns the mutations of this node's own operator or constant, but none within its operands.
// Their lines are not filled in. A constant says little alone, so its change is shown to the user
// within `around`.
std::vector<Mutation> changes_to(const SyntaxNode& node, TextSpan around, std::string_view text);

Mutation forced_condition(const SyntaxNode& condition, bool outcome, std::string_view text);
Mutation dropped_code(const SyntaxNode& node, Mutation::Kind kind, std::string_view text);

}  // namespace judge
