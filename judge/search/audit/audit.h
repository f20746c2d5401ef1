#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "formats/case_writer.h"
#include "grade/settings.h"
#include "search/audit/bounds.h"
#include "search/audit/search.h"

namespace judge {

struct AuditRequest {
  std::size_t inputs = 4000;  // the other budgets of the search follow from it
  std::uint64_t seed = 1;
  bool fixes = false;
  std::optional<std::string> group;  // for the fix; none: the subtasks that fit, or else `audit`
  std::vector<fs::path> against;
};

// An input that the cases lack, and the survivors that fail on it.
struct MissingCase {
  Case test;
  std::vector<Survivor> catches;
  std::vector<StoredCase> stored;  // in each group that it was put in
  bool is_disputed = false;        // an accepted solution disagrees on it, so it is never stored
};

// Each mutant is killed, undecided, or a gap: caught by a missing case.
struct Audit {
  std::size_t mutants = 0;
  std::size_t killed = 0;
  std::size_t killed_by_time = 0;  // those of `killed` that passed the short limit
  std::size_t unbuilt = 0;         // not among `mutants`
  std::vector<MissingCase> missing;
  std::vector<Suspect> unexplained;     // pass the cases, and every input that was tried
  std::vector<Survivor> disagreements;  // accepted solutions, each with an input that it fails
  SearchExtent search;
  std::vector<UnreachedBound> bounds;
  std::vector<Diagnostic> warnings;
  bool was_interrupted = false;  // then nothing is stored
  Duration time{};

  std::size_t gaps() const;
  std::size_t undecided() const { return mutants - killed - gaps(); }
  bool leaves_nothing_open() const;
};

// Measures how many wrong solutions the cases catch. Throws InputError, MissingToolchain, and
// ProblemFault if one of the problem's own programs fails.
Audit audit(const Problem& problem, const AuditRequest& request, Builder& builder,
            const Settings& settings);

}  // namespace judge
