#pragma once

#include <vector>

#include "search/audit/search.h"
#include "search/input_rules.h"

namespace judge {

// Shrinks the survivors' witnesses, and then shares them, so that as few different ones remain as a
// greedy set cover finds. Each survivor fails on its witness at every moment, so this can be
// interrupted.
void reduce_witnesses(const SuspectRunner& runner, const InputRules& rules,
                      const Settings& settings, std::vector<Survivor>& survivors);

}  // namespace judge
