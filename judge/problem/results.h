#pragma once

// The results of judging a solution and of verifying a problem, as `report` gets them. Every string
// here has been through printable().

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/error.h"
#include "problem/display.h"
#include "problem/limits.h"
#include "problem/verdict.h"

namespace judge {

// What a person needs to understand a failed case.
struct Evidence {
  std::vector<Field> input;
  // Long answers are cut around their first difference.
  std::optional<Field> expected;
  std::optional<Field> got;
  // Anything else that was seen, with labels such as "printed", "stderr" and "dialogue".
  std::vector<Field> streams;
  bool input_is_large = false;
};

struct CaseResult {
  std::string id;
  std::size_t group = 0;  // an index into Grade::groups
  Verdict verdict = Verdict::skipped;
  Duration cpu_time{};
  Duration wall_time{};
  Bytes memory;
  double share = 0;  // the part of the case's worth that was earned, from 0 to 1
  std::string message;
  std::string errors;                        // an excerpt of the run's stderr
  int line = 0;                              // the case's line in its group's file
  std::shared_ptr<const Evidence> evidence;  // Only the first few failures keep it.
  std::optional<double> points;              // It is set if a checker gave points.
};

struct GroupResult {
  std::string name;
  std::string file;
  Verdict verdict = Verdict::skipped;
  double score = 0;
  double max_score = 0;
  std::string message;  // why it scores less than its cases would
  // This is false if the score depends on cases that were not chosen to run. The score must then
  // not be shown.
  bool is_score_known = true;
};

struct CompileReport {
  Duration time{};
  bool cached = false;
  std::string output;
};

// Says whether the solution ran as a function or as a program.
struct EntryReport {
  std::string kind;         // "function" or "program"; empty if nothing was built
  std::string name;         // "Solution.add", "Main"; may be empty
  bool was_chosen = false;  // Whether the problem takes either kind, so that there was a choice.
};

// One submission's result on one problem.
struct Grade {
  std::string problem;
  std::string submission;
  std::string language;       // "cpp"
  std::string language_name;  // "C++"
  std::string isolation;
  Limits limits;
  CompileReport compile;
  EntryReport entry;

  Verdict verdict = Verdict::skipped;
  std::string message;  // the cause of a JE that no case explains
  bool has_points = false;
  double score = 0;
  double max_score = 100;
  std::vector<GroupResult> groups;
  std::vector<CaseResult> cases;
  // The cases that have no expected answer and ran without failing. Each has evidence, to show its
  // output.
  std::vector<CaseResult> unanswered;
  std::vector<Diagnostic> warnings;

  std::size_t passed() const;
  Duration slowest() const;
  Bytes peak_memory() const;

  // Returns the case that decides the verdict: the first JE, or else the first failure. Returns
  // null if none failed.
  const CaseResult* first_failure() const;
};

// Whether a solution that ships with the problem got what is expected of it.
struct SolutionCheck {
  std::string path;      // within the problem's folder
  std::string expected;  // "AC", "TLE or RE", "partial"
  bool ok = false;
  std::string message;  // why it is not ok, or why it was skipped
  Grade grade;          // Its verdict is `skipped` if the solution could not be run here.
};

// The range of time limits under which every known solution gets what is expected of it.
struct TimeLimitRange {
  Duration least{};
  Duration most{};
  bool is_bounded = false;  // If this is false, `most` is only as far as was measured.
};

struct Verification {
  std::string name;
  std::string folder;
  bool ok = false;
  std::size_t case_count = 0;
  Duration time{};
  std::vector<Diagnostic> errors;
  std::vector<Diagnostic> warnings;
  std::vector<SolutionCheck> solutions;  // the reference first
  std::optional<TimeLimitRange> time_limits;

  std::size_t judged() const;  // the number of solutions that were run
  // Whether nothing is known against the problem, but no solution was run either.
  bool is_unjudged() const { return ok && judged() == 0; }
};

}  // namespace judge
