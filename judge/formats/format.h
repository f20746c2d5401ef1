#pragma once

#include <string>
#include <vector>

#include "formats/case_writer.h"

namespace judge {

// A Format is a kind of problem folder that the judge reads in place and can add cases to. load.cpp
// has the table of formats.
struct Format {
  // Whether the folder is a problem at all. A search for problems stops there.
  bool (*marks)(const fs::path& folder);
  // Whether a problem folder is of this format. The first format in the table to say yes reads it.
  bool (*owns)(const fs::path& folder);
  // Fills in all but the problem's name and folder. Throws InputError.
  void (*read)(Problem& problem, bool with_cases);

  // These do the work of case_writer.h. `add_cases` gets a problem that was loaded under its lock.
  Case (*blank_case)(const Problem& problem, const std::string& group);
  void (*check_storable)(const Problem& problem, const std::string& group, const std::string& name);
  std::vector<StoredCase> (*add_cases)(const Problem& problem, const std::string& group,
                                       const std::vector<NewCase>& cases, IdsByInput known);
  // Whether an answer is stored byte for byte, and not as clean text.
  bool (*keeps_answer_bytes)(const CaseSettings& settings);
  // A case that is a pair of files may have more files, with these extensions. They go with it.
  std::string_view side_files;
};

extern const Format icpc_format;
extern const Format library_checker_format;
extern const Format native_format;

const Format& format_of(const fs::path& folder);
bool is_problem_folder(const fs::path& folder);

}  // namespace judge
