#pragma once

#include "problem/problem.h"

namespace judge {

// Renames the groups so that each name is a valid file name and they run in their present order. It
// also replaces each case's id with a name that is unique in its group; a case with no id gets its
// position.
void settle_names(Problem& problem);

}  // namespace judge
