#pragma once

// Checks one problem that has been loaded. checks.h lists what is checked.

#include "grade/grade.h"
#include "grade/settings.h"
#include "grade/time_limit.h"
#include "problem/results.h"

namespace judge {

struct VerifyOutcome {
  // Why the problem could not be checked in full, if it could not.
  enum class Obstacle : char { none, unreadable, judge_error };

  Verification verification;
  Obstacle obstacle = Obstacle::none;
  Diagnostic cause;  // the cause of the obstacle, which is among the errors too

  void note_judge_error(const Diagnostic& error);
};

// A library's test file, which must be accepted. Its marks may change the problem's terms for it.
struct LibraryTest {
  Submission submission;
  std::optional<double> tolerance;
  std::optional<Duration> time_limit;
  std::optional<Bytes> memory_limit;
};

struct VerifyOptions {
  bool run_all = false;      // Go on even after a timeout that settles the outcome.
  bool is_strict = false;    // A warning fails the problem.
  bool is_thorough = false;  // Make the slow checks too.
  std::vector<fs::path> include_folders;
  GradesByPath accepted;  // These come from settle_limits(), and are not run again.
  std::vector<LibraryTest> library_tests;
  bool trusts_problem = false;  // Only the library's tests are checked.
};

// Adds all that is wrong with the problem to the outcome. Throws InputError if one of its files
// cannot be read; what was found until then stays in the outcome.
void verify(const Problem& problem, Builder& builder, const Settings& settings,
            VerifyOutcome& outcome, const VerifyOptions& options = {});

}  // namespace judge
