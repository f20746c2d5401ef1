#pragma once

#include <string>
#include <vector>

#include "formats/case_writer.h"

namespace judge {

// A kind of problem folder that the judge reads in place, and adds cases to.
struct Format {
  // Whether a search for problems stops at this folder.
  bool (*marks)(const fs::path& folder);
  // Whether a problem folder is of this format. The first in the table to say so has it.
  bool (*owns)(const fs::path& folder);
  // Fills in all but the problem's name and folder. Throws InputError.
  void (*read)(Problem& problem, bool with_cases);

  // As in case_writer.h; `add_cases` is given a problem as it stands under the folder's lock.
  Case (*blank_case)(const Problem& problem, const std::string& group);
  void (*check_storable)(const Problem& problem, const std::string& group, const std::string& name);
  std::vector<StoredCase> (*add_cases)(const Problem& problem, const std::string& group,
                                       const std::vector<NewCase>& cases, IdsByInput known);
  // Whether an answer is stored byte for byte, and not as clean text.
  bool (*keeps_answer_bytes)(const CaseSettings& settings);
  // The extensions of what else belongs to a case that is a pair of files.
  std::string_view side_files;
};

extern const Format icpc_format;
extern const Format library_checker_format;
extern const Format native_format;

const Format& format_of(const fs::path& folder);
bool is_problem_folder(const fs::path& folder);

}  // namespace judge
