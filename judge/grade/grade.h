#pragma once

// The `grade` module judges a solution on a problem. This header is the way in: build_candidate()
// compiles a Submission, and grade_candidate() makes its Grade.
//
//   schedule.h   runs the cases in parallel, and skips those that cannot matter
//   examiner.h   runs one case in one of the modes/: batch, interactive or multi-pass
//   failure.h    turns a crash or a passed limit into a verdict
//   jury.h       checks an answer with the problem's checker, or else with compare/
//   score.h      adds the results of the cases up to a score
//   memory/      remembers runs, so that unchanged ones are not made again
//
// submit.h uses these for one solution. verify/ and thorough/ use them to check a problem itself,
// by holding its own solutions to their expectations (expectation.h).

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "grade/schedule.h"

namespace judge {

struct Submission {
  fs::path path;
  std::string language;            // If this is empty, the extension decides.
  std::optional<Calling> calling;  // If this is unset, the build finds out.
  bool debug = false;
  Counting counting = Counting::nothing;
  CompilerOptions compiler;
  SourceAccess access;  // access_for() fills in what depends on the problem.
};

// A submission after compiling, whether or not that succeeded.
struct Candidate {
  std::shared_ptr<const Program> program;  // null if it does not compile
  Grade heading;  // the part of the grade that is known before any case has run
};

// Throws InputError if the language is unclear.
Language language_of(const Problem& problem, const Submission& submission,
                     const Catalog& languages);

// Returns which files the submission's build may use in this problem.
SourceAccess access_for(const Problem& problem, const Submission& submission,
                        const Language& language);

// Throws InputError if the submission cannot be read, and MissingToolchain.
Candidate build_candidate(const Problem& problem, const Submission& submission, Builder& builder);

Grade grade_candidate(const Jury& jury, const Candidate& candidate, const Schedule& schedule);

// Makes a grade in which no case has run, such as CE or JE.
Grade grade_without_running(const Problem& problem, const Candidate& candidate,
                            const Schedule& schedule, Verdict verdict, std::string message = {});

}  // namespace judge
