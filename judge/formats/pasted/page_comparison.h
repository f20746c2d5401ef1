#pragma once

// Reads what a page says about the order of an answer, and about other right answers.

#include <string_view>

#include "formats/import/draft.h"

namespace judge {

// Allows the answer in any order only if the page does so without a condition. If the page may
// allow answers that no comparison would pass, the draft gets a note and an unchecked constraint.
void add_page_comparison(std::string_view page, Draft& draft);

}  // namespace judge
