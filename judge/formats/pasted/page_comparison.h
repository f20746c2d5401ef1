#pragma once

// What a page says about the order of an answer, and about other right answers.

#include <string_view>

#include "formats/import/draft.h"

namespace judge {

// Frees the answer's order only where the page does so without a condition. Where it may allow
// other answers that no comparison would pass, the draft gets a note and an unchecked constraint.
void add_page_comparison(std::string_view page, Draft& draft);

}  // namespace judge
