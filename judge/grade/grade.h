#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "grade/schedule.h"

namespace judge {

struct Submission {
  fs::path path;
  std::string language;            // empty: by its extension
  std::optional<Calling> calling;  // none: as the build finds
  bool debug = false;
  bool traced = false;  // as in BuildGoal
  CompilerOptions compiler;
  SourceAccess access;  // its problem_folder is filled in for it
};

// A submission once the compiler has had its say.
struct Candidate {
  std::shared_ptr<const Program> program;  // null if it does not compile
  Grade heading;                           // all that is known before any case has run
};

// Throws InputError if that is unclear.
Language language_of(const Problem& problem, const Submission& submission,
                     const Catalog& languages);

// What the submission's compiler is given in this problem.
SourceAccess access_for(const Problem& problem, const Submission& submission,
                        const Language& language);

// Throws InputError if it cannot be read, and MissingToolchain.
Candidate build_candidate(const Problem& problem, const Submission& submission, Builder& builder);

Grade grade_candidate(const Jury& jury, const Candidate& candidate, const Schedule& schedule);

// A grade in which no case has run, such as CE or JE.
Grade grade_without_running(const Problem& problem, const Candidate& candidate,
                            const Schedule& schedule, Verdict verdict, std::string message = {});

}  // namespace judge
