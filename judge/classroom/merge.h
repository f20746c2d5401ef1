#pragma once

// Reads back the results that `grade` saved, from one shard or many, as one class's report.

#include <vector>

#include "classroom/shard_record.h"
#include "report/class_report.h"

namespace judge {

// Collects the results that the records list, each submission once. `records` must not be empty.
ClassReport gather_results(const std::vector<ShardRecord>& records);

struct SavedRecords {
  std::vector<ShardRecord> records;
  std::vector<std::string> gaps;  // These name the folders that hold no record.
};

// Loads the records in folders that `grade` wrote, or in their parent folders. Throws InputError if
// there is no record at all, or if one cannot be read.
SavedRecords load_records(const std::vector<fs::path>& folders);

// Does what gather_results() does, and adds the gaps between the records.
ClassReport merge_results(const SavedRecords& saved);

}  // namespace judge
