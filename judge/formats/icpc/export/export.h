#pragma once

// `judge export` writes a native problem as an ICPC package. It first verifies the cases, and then
// fills a `Package` (package.h) part by part:
//
//   output_validator.h   the checker, the interactor or the comparison
//   groups.h, cases.h    data/ and its scoring
//   input_validators.h   the problem's validators, and one in Python for its rules
//   statement.h          the statement, as LaTeX
//   metadata.h           problem.yaml
//   submissions.h        the solutions; a run of each decides its folder (placement.h)
//
// A function problem becomes a stdin/stdout one, so its programs get a main() (sources.h). What
// cannot be carried over is listed as left out, or as a caveat (caveats.h).

#include "formats/icpc/export/package.h"
#include "grade/settings.h"

namespace judge {

struct ExportedSubmission {
  std::string original;  // This is relative to the problem's folder.
  std::string path;      // This is relative to the package.
};

struct ExportOutcome {
  // These are illegal cases, or failures of the reference. If there is any, nothing was written.
  std::vector<Diagnostic> faults;
  std::vector<ExportedSubmission> submissions;
  std::vector<Diagnostic> left_out;
  std::vector<exporter::Caveat> caveats;
};

// Writes the package as a folder, or as an archive if `destination` ends in .zip. It appears whole
// or not at all, and never replaces anything.
ExportOutcome export_problem(Problem problem, const fs::path& destination, Dialect version,
                             Builder& builder, const Settings& settings);

}  // namespace judge
