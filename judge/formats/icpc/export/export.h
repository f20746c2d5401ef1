#pragma once

#include "formats/icpc/export/draft.h"
#include "grade/settings.h"

namespace judge {

struct ExportedSubmission {
  std::string original;  // within the problem's folder
  std::string path;      // within the package
};

struct ExportOutcome {
  std::vector<Diagnostic> faults;  // illegal cases, or a reference that fails: nothing was written
  std::vector<ExportedSubmission> submissions;
  std::vector<Diagnostic> left_out;
  std::vector<exporter::Caveat> caveats;
};

// Writes the problem as an ICPC package of that version: a folder, or a .zip if `destination` ends
// so. It appears whole or not at all, and never in the place of something else.
ExportOutcome export_problem(Problem problem, const fs::path& destination, Dialect version,
                             Builder& builder, const Settings& settings);

}  // namespace judge
