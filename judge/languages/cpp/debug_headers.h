// The headers that make libstdc++'s debug mode fast enough for a contest's inputs. Each hides one
// of the library's, includes it, and amends it. The language's debug_flags name their folder.
#pragma once

#include "languages/recipe.h"

namespace judge {

// Adds them to a recipe whose command names their folder. Its last file stays the last.
void add_debug_headers(Recipe& recipe);

}  // namespace judge
