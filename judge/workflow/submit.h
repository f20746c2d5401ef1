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

// The reference and the known solutions are judged as `verify` judges them.
bool ships_with(const Problem& problem, const fs::path& path);

Grade submit(const Problem& problem, const SubmitRequest& request, Builder& builder,
             const Settings& settings);

}  // namespace judge
