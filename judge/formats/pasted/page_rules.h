#pragma once

// Turns what a page says about the input into rules, and lists the rest as unchecked.

#include <string>
#include <string_view>
#include <vector>

#include "formats/import/draft.h"

namespace judge {

// Each line of `constraints` becomes rules, if its meaning is certain and the draft's cases meet
// them, or else an unchecked constraint. So does each size or promise that is found in
// `statement`. `names` are the examples' names for the parameters.
void add_page_rules(std::string_view statement, std::string_view constraints,
                    const std::vector<std::string>& names, Draft& draft);

}  // namespace judge
