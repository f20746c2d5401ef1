#pragma once

// Special care for the AtCoder Library, which many templates include whole.

#include <string>
#include <string_view>

namespace judge {

// Whether the text is one of the library's headers, or a header that only includes others, as
// atcoder/all does.
bool is_of_ac_library(std::string_view header);

// Marks the library's functions inline. It defines a dozen that are not, such as convolution_ll, so
// g++ optimises them for every source, which is four fifths of a rebuild. Inline ones mean the
// same, and are compiled only where they are used. Any other header is returned as it is.
std::string with_ac_library_inline(std::string_view header);

}  // namespace judge
