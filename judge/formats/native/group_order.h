#pragma once

#include <vector>

#include "formats/native/case_file.h"

namespace judge {

// Checks the groups' names and `requires`, and adds them to the problem in running order:
// "examples" first, and then by name. A group with no cases is left out, with a warning.
void add_groups_in_order(std::vector<GroupContent> groups, Problem& problem);

}  // namespace judge
