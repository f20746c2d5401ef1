#pragma once

// Checks one problem that has been loaded. checks.h lists what is checked.

#include "grade/settings.h"
#include "grade/time_limit.h"
#include "problem/results.h"

namespace judge {

struct VerifyOutcome {
  // Why the problem could not be checked in full, if it could not.
  enum class Obstacle : char { none, unreadable, judge_error };

  Verification verification;
  Obstacle obstacle = Obstacle::none;
  Diagnostic cause;  // of the obstacle; it is among the errors too

  void note_judge_error(const Diagnostic& error);
};

struct VerifyOptions {
  bool run_all = false;      // go on after a timeout that settles what is expected
  bool is_strict = false;    // a warning fails the problem
  bool is_thorough = false;  // also make the slow checks
  std::vector<fs::path> include_folders;
  GradesByPath accepted;  // from settle_limits(); these are not run again
};

// Adds all that is wrong with the problem to the outcome. Throws InputError if one of its files
// cannot be read; what was found until then stays.
void verify(const Problem& problem, Builder& builder, const Settings& settings,
            VerifyOutcome& outcome, const VerifyOptions& options = {});

}  // namespace judge
