#pragma once

#include <string>
#include <vector>

#include "base/files.h"
#include "problem/results.h"
#include "report/class_report.h"

namespace judge {

// This is what GitHub Actions shows for a step.
struct GithubReport {
  std::string annotations;  // These are workflow commands, one on each line.
  std::string summary;      // The job's summary is Markdown.
};

// Each report names files relative to `workspace`, the root of the checkout.
GithubReport github_report(const Grade& grade, const fs::path& workspace);
GithubReport github_report(const std::vector<Verification>& all, const fs::path& workspace);
GithubReport github_report(const ClassReport& all, const fs::path& workspace);
GithubReport github_report(const std::vector<Diagnostic>& errors, const fs::path& workspace);

// Returns the root of the checkout under GitHub Actions, and an empty path elsewhere.
fs::path github_workspace();

// Annotations go to stderr, which the runner reads too, so that stdout may be JSON.
void publish(const GithubReport& report);

template <typename Result>
void report_to_github(const Result& result) {
  const fs::path workspace = github_workspace();
  if (!workspace.empty()) publish(github_report(result, workspace));
}

// GitHub shows only ten annotations of each level for a step, so the tenth sums up the rest.
std::string annotations_within_limit(std::string_view annotations);

}  // namespace judge
