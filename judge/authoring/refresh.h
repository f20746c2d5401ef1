#pragma once

#include <optional>
#include <string>
#include <vector>

#include "formats/case_changer.h"
#include "grade/settings.h"

namespace judge {

struct RefreshRequest {
  std::vector<std::string> groups;  // none: all, but no sample changes
  bool writes = false;
  bool fills_blanks_only = false;  // of the stored cases, only those with no answer, samples too
};

// A case that is not as its programs now make it.
struct StaleCase {
  std::string id;
  CaseChange stored;  // its `test` is null for a recipe's case, which has digests instead
  Data old_output;    // of a stored case, from before anything was written
  std::optional<Digests> old_digests;
  std::optional<Digests> new_digests;
  bool is_kept = false;  // a sample whose group was not named
};

struct Refreshment {
  std::size_t case_count = 0;
  std::vector<StaleCase> stale;
  std::vector<Diagnostic> faults;  // with any, nothing is written
  std::size_t illegal_count = 0;   // of the faults, those of inputs that are illegal
  std::vector<Diagnostic> warnings;
};

// The problem is as it was loaded, and must outlive the result.
Refreshment refresh_cases(Problem& problem, const RefreshRequest& request, Builder& builder,
                          const Settings& settings);

}  // namespace judge
