#pragma once

#include <optional>
#include <string>
#include <vector>

#include "grade/official.h"

namespace judge {

// What a checker or an interactor that wants the solution run again hands on.
struct NextPass {
  Blob input;
  std::vector<NamedBlob> feedback;
};

// A ruling as it was given, before the worth of its case was applied to it.
struct Award {
  Verdict verdict = Verdict::accepted;
  double share = 1;
  std::optional<double> points;
  bool is_scale_stated = false;
};

// What a comparer, checker or interactor makes of an answer.
struct Ruling {
  Verdict verdict = Verdict::accepted;
  std::string message;
  double share = verdict == Verdict::accepted ? 1 : 0;
  std::optional<double> points;  // where a checker gave points in place of a share
  bool is_unjudged = false;      // it is AC only in that the case has no answer to hold it against
  // The two answers around their first difference, where that lies deep within them.
  std::string expected;
  std::string got;
  bool is_scale_stated = false;  // the points are out of 1
  std::optional<NextPass> next;  // only if it is accepted
  std::optional<Award> award;    // set by settle_share()
};

// A run of a checker or an interactor, with the case's files in place. Under testlib the file
// `output` is the checker's to read and the interactor's to write.
RunSpec ruling_run(const Official& official, const Problem& problem, const Case& test);

// Reads the end of such a run by the ICPC or the testlib protocol.
Ruling ruling_of(const Official& official, const Problem& problem, const Case& test,
                 const RunResult& run, const ScratchFolder& scratch);

}  // namespace judge
