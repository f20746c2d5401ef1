#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace judge {

// Splits C-like source into identifiers, numbers, literals and single punctuation marks, without
// its comments. Each is a view into the text. Nothing is preprocessed.
std::vector<std::string_view> c_tokens(std::string_view text);

// Takes the first token off the text. Returns "" if there is none.
std::string_view take_c_token(std::string_view& text);

struct Include {
  std::string_view spelling;  // a view into the text, with the quotes or brackets
  std::string name;
  bool is_quoted = false;
};

// Returns each header that an #include or a __has_include names.
std::vector<Include> includes_in(std::string_view text);

// Returns the text with each of those names spelled as `spelling_of` says. An empty spelling leaves
// a name as it is.
std::string with_includes_respelled(std::string_view text,
                                    const std::function<std::string(const Include&)>& spelling_of);

}  // namespace judge
