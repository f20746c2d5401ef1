#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "base/files.h"
#include "problem/limits.h"
#include "report/class_report.h"

namespace judge {

// A record lists what one run of `grade` sets out to do. It is written before any result, so that
// `report` can name what a killed run left undone, and never takes an old result for a current one.
struct ShardRecord {
  struct Entry {
    std::string submission;  // This is the submission's path, made printable.
    std::string result;      // This is the name of its result's file.
    std::string stamp;       // A result is current only if it has this stamp.
    std::string obstacle;    // If the judge tried and could not grade it, this says why.
  };

  fs::path out;  // The record lies in this folder.
  int shard = 0;
  int shards = 1;
  std::string class_version;  // This is a digest of the submissions' names in all the shards.
  std::string problem;
  std::string problem_version;
  Limits limits;
  std::vector<Entry> entries;
  std::vector<Ungraded> ungraded;
  Owners owners;
  // This is unset if the saved record has no list of samples.
  std::optional<std::vector<ShownSample>> samples;
  // These are -D, -U and --std as they were given. A saved record may not say.
  std::optional<std::string> compiler_options;
  // The folder had results of these students before it was given another list of submissions.
  std::set<std::string> earlier_students;
  // This digest of the problem's path tells week1/a from week2/a. A saved record may have none.
  std::string problem_place;
};

// Replaces this shard's record, and deletes records that split the class into another number of
// shards. Throws JudgeError.
void save_record(const ShardRecord& record);

// Returns the record files that lie directly in a folder.
std::vector<fs::path> record_files_in(const fs::path& out);

// Throws InputError if the file is missing or damaged.
ShardRecord load_record(const fs::path& file);

}  // namespace judge
