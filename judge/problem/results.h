#pragma once

// What judging finds. Every string here is printable().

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
  // What else was seen: "printed", "stderr", "dialogue".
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
  double share = 0;  // of the case's worth, from 0 to 1
  std::string message;
  std::string errors;                        // an excerpt of the run's stderr
  int line = 0;                              // in its group's file
  std::shared_ptr<const Evidence> evidence;  // kept for the first few failures only
  std::optional<double> points;              // where a checker gave them
};

struct GroupResult {
  std::string name;
  std::string file;
  Verdict verdict = Verdict::skipped;
  double score = 0;
  double max_score = 0;
  std::string message;  // why it scores less than its cases would
  // False if the score depends on cases that were not chosen to run. It is then not to be shown.
  bool is_score_known = true;
};

struct CompileReport {
  Duration time{};
  bool cached = false;
  std::string output;
};

// What was run.
struct EntryReport {
  std::string kind;         // "function" or "program"; empty if nothing was built
  std::string name;         // "Solution.add", "Main"; may be empty
  bool was_chosen = false;  // the problem takes either kind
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
  std::string message;  // why there is a JE that no case explains
  bool has_points = false;
  double score = 0;
  double max_score = 100;
  std::vector<GroupResult> groups;
  std::vector<CaseResult> cases;
  std::vector<CaseResult> unanswered;  // those with no answer that ended well; each has evidence
  std::vector<Diagnostic> warnings;

  std::size_t passed() const;
  Duration slowest() const;
  Bytes peak_memory() const;

  // The case that decides the verdict; null if none failed.
  const CaseResult* first_failure() const;
};

// A known solution, held to what it must earn.
struct SolutionCheck {
  std::string path;      // within the problem's folder
  std::string expected;  // "AC", "TLE or RE", "partial"
  bool ok = false;
  std::string message;  // why it is not ok, or why it was skipped
  Grade grade;          // its verdict is `skipped` if it could not be run here
};

// The time limits under which every known solution earns what it should.
struct TimeLimitRange {
  Duration least{};
  Duration most{};
  bool is_bounded = false;  // if not, `most` is only as far as was measured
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

  std::size_t judged() const;  // of the solutions
  // Nothing is known against it, but no solution was run either.
  bool is_unjudged() const { return ok && judged() == 0; }
};

}  // namespace judge
