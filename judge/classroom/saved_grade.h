#pragma once

// Saves and loads one submission's result. docs/json.md has the format.

#include <string>

#include "base/files.h"
#include "report/class_report.h"

namespace judge {

// The provenance says what a grade was made from, so that a later run can tell if it is current.
struct Provenance {
  std::string stamp;      // This is a digest of the request. The shard's record has it too.
  std::string runs;       // This is a digest of the keys of the program's runs, if it has any.
  std::string processor;  // The processor's model is set only if a run timed out.
};

struct SavedGrade {
  Grade grade;  // Only its first failure and its samples keep their evidence.
  Provenance provenance;
};

// Returns the name of the file for a submission's result. It is readable, and a digest makes it
// unique on any file system.
std::string result_name_for(const std::string& submission_name);
fs::path result_path(const fs::path& out, const std::string& result_name);

// A crash leaves the old file or the new one. Throws JudgeError.
void save_grade(const fs::path& file, const Grade& grade, const Provenance& provenance,
                const std::vector<ShownSample>& samples = {});

// Throws InputError if the file is missing or damaged.
SavedGrade load_grade(const fs::path& file);

}  // namespace judge
