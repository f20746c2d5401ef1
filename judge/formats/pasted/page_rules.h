#pragma once

// Turns what a page says about the input into rules, and lists the rest as unchecked. A line is put
// into plain notation (notation.h), its names are resolved (page_names.h), and it is matched
// against the known sentences (constraint_line.h). The rule is then tried on the page's examples.

#include <string>
#include <string_view>
#include <vector>

#include "formats/import/draft.h"

namespace judge {

// Each line of `constraints` becomes rules if its meaning is certain and the draft's cases meet
// them. Otherwise it becomes an unchecked constraint. Each size or promise in `statement` is
// treated likewise. `names` are the examples' names for the parameters.
void add_page_rules(std::string_view statement, std::string_view constraints,
                    const std::vector<std::string>& names, Draft& draft);

}  // namespace judge
