#pragma once

// An audit looks for wrong solutions that a problem's cases let pass. It works in five steps.
//
// 1. It builds the suspects: mutants of the reference (mutants.h), and the solutions that are known
// to be wrong (known_suspects.h).
// 2. It runs each suspect on the cases (suspect_runner.h). One that passes is a survivor.
// 3. It searches for a witness for each survivor, which is a legal input on which the survivor
// fails (search.h). A mutant with no witness may be correct, so it is left undecided.
// 4. It shrinks the witnesses, and picks a few that catch all those survivors (witnesses.h).
// 5. It reports these as missing cases, and stores them if it was asked to fix the problem.
//
// The accepted solutions are tried too. If one fails on a witness, the reference may be the one at
// fault, so that witness is not stored.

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
  std::size_t inputs = 4000;  // The search's other budgets follow from this number.
  std::uint64_t seed = 1;
  bool fixes = false;
  // A fix stores its cases in this group. By default it uses each subtask that a case is legal in,
  // or else the group `audit`.
  std::optional<std::string> group;
  std::vector<fs::path> against;
};

// An input that the cases lack, and the survivors that fail on it.
struct MissingCase {
  Case test;
  std::vector<Survivor> catches;
  std::vector<StoredCase> stored;  // This has an entry for each group that the case was put in.
  bool is_disputed = false;        // an accepted solution disagrees on it, so it is never stored
};

// Each mutant is killed, undecided, or a gap: caught by a missing case.
struct Audit {
  std::size_t mutants = 0;
  std::size_t killed = 0;
  std::size_t killed_by_time = 0;  // These, among `killed`, ran out of time.
  std::size_t unbuilt = 0;         // These could not be built, and are not counted in `mutants`.
  std::vector<MissingCase> missing;
  // These suspects pass the cases, and every input that was tried.
  std::vector<Suspect> unexplained;
  std::vector<Survivor> disagreements;  // accepted solutions, each with an input that it fails
  SearchExtent search;
  std::vector<UnreachedBound> bounds;
  std::vector<Diagnostic> warnings;
  bool was_interrupted = false;  // An interrupted audit stores nothing.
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
