#pragma once

#include <vector>

#include "search/audit/search.h"
#include "search/input_rules.h"

namespace judge {

// Gives the survivors that have a witness small ones instead, and as few different ones as a
// greedy choice finds. At every moment each witness is one that its survivor fails on.
void reduce_witnesses(const SuspectRunner& runner, const InputRules& rules,
                      const Settings& settings, std::vector<Survivor>& survivors);

}  // namespace judge
