#pragma once

#include <string>
#include <vector>

#include "classroom/shard_record.h"

namespace judge {

// A gap is a reason why results are not those of one whole class, graded alike. This returns a
// sentence for each: shards that are missing, and problems, versions or limits that differ.
std::vector<std::string> gaps_between(const std::vector<ShardRecord>& records);

}  // namespace judge
