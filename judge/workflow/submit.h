#pragma once

#include <string>
#include <vector>

#include "grade/grade.h"
#include "workflow/settings.h"

namespace judge {

struct SubmitRequest {
  Submission submission;
  std::vector<std::string> case_ids;  // empty: all
  bool samples_only = false;
  bool run_all = false;
  bool fail_fast = false;
};

Grade submit(const Problem& problem, const SubmitRequest& request, Builder& builder,
             const Settings& settings);

}  // namespace judge
