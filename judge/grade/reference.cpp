#include "grade/reference.h"

#include <fmt/format.h>

namespace judge {
namespace {

std::shared_ptr<const Program> build_reference(const Problem& problem, Builder& builder) {
  if (!problem.reference) {
    throw InputError({problem.folder.string()}, "has no reference solution; add a reference.cpp");
  }
  const Candidate candidate = build_candidate(problem, own_submission(*problem.reference), builder);
  if (!candidate.program) {
    throw ProblemFault(fmt::format("the reference {} does not compile\n{}",
                                   candidate.heading.submission, candidate.heading.compile.output));
  }
  return candidate.program;
}

}  // namespace

Submission own_submission(const fs::path& path, const std::string& language) {
  return {.path = path, .language = language, .access = {.is_the_problems_own = true}};
}

Reference::Reference(const Jury& jury, Builder& builder)
    : jury_(jury),
      examiner_(jury, build_reference(jury.problem(), builder), jury.problem().limits) {}

Data Reference::answer(const Case& test) const {
  const auto fault = [](Verdict verdict, const std::string& message) {
    return ProblemFault(
        fmt::format("the reference gets {} on this input: {}", verdict_code(verdict), message));
  };
  if (jury_.interactor()) {
    const Ruling ruling = examiner_.examine(test).ruling;
    if (ruling.verdict != Verdict::accepted) throw fault(ruling.verdict, ruling.message);
    return {};
  }
  Attempt attempt = examiner_.attempt(test);
  if (attempt.failure) throw fault(attempt.failure->verdict, attempt.failure->message);
  return std::move(attempt.answer);
}

}  // namespace judge
