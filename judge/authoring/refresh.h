#pragma once

// `judge refresh`: runs the reference and the generators again, and finds the stored answers and
// the entries of tests.lock that no longer match. With --write it updates them.

#include <optional>
#include <string>
#include <vector>

#include "formats/case_changer.h"
#include "grade/settings.h"

namespace judge {

struct RefreshRequest {
  // An empty list means all groups. A sample changes only if its group is named.
  std::vector<std::string> groups;
  bool writes = false;
  // Only the stored cases with no answer are refreshed, samples included. `import` sets this.
  bool fills_blanks_only = false;
};

// A case is stale if the problem's programs now make it differently.
struct StaleCase {
  std::string id;
  CaseChange stored;  // `stored.test` is null for a recipe's case, which has digests instead.
  Data old_output;    // This is a stored case's answer from before the refresh.
  std::optional<Digests> old_digests;
  std::optional<Digests> new_digests;
  bool is_kept = false;  // A sample stays as it is unless its group was named.
};

struct RefreshOutcome {
  std::size_t case_count = 0;
  std::vector<StaleCase> stale;
  std::vector<Diagnostic> faults;  // If there is any fault, nothing is written.
  std::size_t illegal_count = 0;   // This many of the faults are illegal inputs.
  std::vector<Diagnostic> warnings;
};

// The problem's recipes need not have been made. The problem must outlive the result.
RefreshOutcome refresh_cases(Problem& problem, const RefreshRequest& request, Builder& builder,
                             const Settings& settings);

}  // namespace judge
