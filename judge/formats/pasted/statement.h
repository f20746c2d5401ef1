#pragma once

// Finds what a page's statement says about the input, apart from its list of constraints.

#include <string>
#include <vector>

#include "problem/type.h"

namespace judge {

// Splits the text into sentences, each without its full stop.
std::vector<std::string> sentences_in(const std::string& text);

// Returns the sizes and forms that a sentence gives the parameters. Each is worded as a line of
// constraints would be, such as "grid.length == m" or "edges[i] = [ui, vi]".
std::vector<std::string> sizes_stated_in(const std::string& sentence,
                                         const std::vector<Parameter>& parameters);

// Returns the arrays whose items have rules, but whose rows those rules would let be shorter or
// more ragged than the statement means.
std::vector<std::string> arrays_with_loose_rows(const std::string& statement,
                                                const std::vector<std::string>& rules,
                                                const std::vector<Parameter>& parameters);

// Whether the sentence seems to promise something about the input that none of `rules` states.
// Words decide this, so it can only list a sentence as unchecked, and never makes a rule.
bool promises_more_than(const std::string& sentence, const std::vector<std::string>& rules,
                        const std::vector<Parameter>& parameters);

}  // namespace judge
