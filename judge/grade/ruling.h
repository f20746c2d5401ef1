#pragma once

// Calls a checker or an interactor, and reads its verdict, by the protocol that it follows.

#include <optional>
#include <string>
#include <vector>

#include "grade/jury_program.h"

namespace judge {

// What a checker or an interactor hands on when it wants the solution to run again.
struct NextPass {
  Blob input;
  std::vector<NamedBlob> feedback;
};

// A ruling as it was given, before the worth of its case was applied to it. This is what is
// remembered, so that a change of scoring needs no new run.
struct RawRuling {
  Verdict verdict = Verdict::accepted;
  double share = 1;
  std::optional<double> points;
  bool is_scale_stated = false;
};

// The verdict of a comparison, a checker or an interactor on one answer.
struct Ruling {
  Verdict verdict = Verdict::accepted;
  std::string message;
  double share = verdict == Verdict::accepted ? 1 : 0;
  std::optional<double> points;  // It is set if a checker gave points in place of a share.
  bool is_unjudged = false;      // The verdict is AC only because the case has no expected answer.
  // The two answers around their first difference, if that lies too deep in them to be seen
  // otherwise.
  std::string expected;
  std::string got;
  bool is_scale_stated = false;         // Whether `points` is known to be out of 1.
  std::optional<NextPass> next;         // Only an accepted answer can lead to another pass.
  std::optional<RawRuling> raw_ruling;  // settle_share() sets it.
};

// Returns a run of a checker or an interactor, with the case's files in place. Under testlib, the
// checker reads the file `output`, and the interactor writes it.
RunSpec ruling_run(const JuryProgram& jury_program, const Problem& problem, const Case& test);

// Reads the result of such a run by the program's protocol.
Ruling ruling_of(const JuryProgram& jury_program, const Problem& problem, const Case& test,
                 const RunResult& run, const ScratchFolder& scratch);

}  // namespace judge
