#pragma once

// Wraps RE2 for matching the sentences of a page. Each pattern is compiled only once.

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace judge {

using Groups = std::vector<std::string>;  // The whole match comes first, and then each group.

// Returns no groups unless the pattern matches all of the text.
Groups whole_match(std::string_view text, const std::string& pattern);

std::vector<Groups> all_matches(std::string_view text, const std::string& pattern);

// Returns where the first match at or after `from` begins, or the text's size if there is none.
std::size_t position_of_match(std::string_view text, std::size_t from, const std::string& pattern);

bool mentions(std::string_view text, const std::string& pattern);

// Replaces every match. `replacement` may refer to a group as \1.
std::string rewritten(std::string text, const std::string& pattern, const std::string& replacement);

// Splits a list such as "a, b[i] and c" into its parts.
std::vector<std::string> listed_in(const std::string& text);

}  // namespace judge
