#pragma once

// One submission's result on disk; docs/json.md has the format.

#include <string>

#include "base/files.h"
#include "report/class_report.h"

namespace judge {

// Where a grade came from.
struct Provenance {
  std::string stamp;      // of what was asked for; the shard's record has it too
  std::string runs;       // the digest of the keys of the program's runs; empty if it has none
  std::string processor;  // only if a run timed out
};

struct SavedGrade {
  Grade grade;  // only its first failure and its samples have evidence
  Provenance provenance;
};

// The name of the file for a submission's result: readable, and its own on any file system.
std::string result_name_for(const std::string& submission_name);
fs::path result_path(const fs::path& out, const std::string& result_name);

// A crash leaves the old file or the new one. Throws JudgeError.
void save_grade(const fs::path& file, const Grade& grade, const Provenance& provenance,
                const std::vector<ShownSample>& samples = {});

// Throws InputError.
SavedGrade load_grade(const fs::path& file);

}  // namespace judge
