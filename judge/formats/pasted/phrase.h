#pragma once

// RE2 over the sentences of a page.

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace judge {

using Groups = std::vector<std::string>;  // the whole match, and then each group

// Empty unless the pattern matches all of the text.
Groups whole_match(std::string_view text, const std::string& pattern);

std::vector<Groups> all_matches(std::string_view text, const std::string& pattern);

// Where the first match at or after `from` begins; the text's size if there is none.
std::size_t position_of_match(std::string_view text, std::size_t from, const std::string& pattern);

bool mentions(std::string_view text, const std::string& pattern);

// `replacement` may hold \1.
std::string rewritten(std::string text, const std::string& pattern, const std::string& replacement);

// The parts of "a, b[i] and c".
std::vector<std::string> listed_in(const std::string& text);

}  // namespace judge
