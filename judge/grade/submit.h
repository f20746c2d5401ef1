#pragma once

#include <string>
#include <vector>

#include "grade/grade.h"
#include "grade/settings.h"

namespace judge {

struct SubmitRequest {
  Submission submission;
  std::vector<std::string> case_ids;  // If this is empty, all cases are run.
  bool samples_only = false;
  bool run_all = false;
  bool fail_fast = false;
  std::string suspect_id;  // See Schedule::suspect. It is ignored unless it is among the cases.
};

// Returns the files and folders whose change could change the grade, for a caller that watches
// them.
std::vector<fs::path> files_behind(const Problem& problem, const Submission& submission,
                                   const Catalog& languages);

Grade submit(const Problem& problem, const SubmitRequest& request, Builder& builder,
             const Settings& settings);

// Returns the cases that the request asks for. Throws InputError.
std::vector<const Case*> chosen_cases(const Problem& problem, const SubmitRequest& request);

}  // namespace judge
