#include "grade/reference.h"

#include <fmt/format.h>

#include <algorithm>

#include "grade/building.h"

namespace judge {
namespace {

std::shared_ptr<const Program> build_reference(const Problem& problem, Builder& builder) {
  if (!problem.reference) {
    throw InputError({problem.folder.string()}, "has no reference solution; add a reference.cpp");
  }
  const Candidate candidate = build_known(problem, reference_of(problem), builder);
  if (!candidate.program) {
    throw ProblemFault(fmt::format("the reference {} does not compile\n{}",
                                   candidate.heading.submission, candidate.heading.compile.output));
  }
  return candidate.program;
}

Language language_of_known(const Problem& problem, const KnownSolution& solution,
                           const Catalog& languages) {
  if (!solution.obstacle.empty()) throw MissingToolchain(solution.obstacle);
  const auto named = std::ranges::find(languages.all(), solution.language, &Language::id);
  if (named != languages.all().end()) return *named;
  const auto found = language_under(problem.building.for_solutions, solution.path, languages);
  if (found && solution.language.empty()) return *found;
  throw MissingToolchain("it is in no language that the judge knows");
}

}  // namespace

Submission own_submission(const fs::path& path) {
  return {.path = path, .access = {.is_the_problems_own = true}};
}

KnownSolution reference_of(const Problem& problem) {
  const fs::path& path = problem.reference.value();
  const auto listed = std::ranges::find(problem.solutions, path, &KnownSolution::path);
  if (listed != problem.solutions.end()) return *listed;
  return {path, {Expectation{.required = {Verdict::accepted}}}};
}

std::vector<KnownSolution> known_solutions(const Problem& problem) {
  std::vector<KnownSolution> solutions;
  if (problem.reference) solutions.push_back(reference_of(problem));
  for (const KnownSolution& solution : problem.solutions) {
    if (solution.path != problem.reference) solutions.push_back(solution);
  }
  return solutions;
}

Submission submission_of(const Problem& problem, const KnownSolution& solution, Builder& builder) {
  const Language language = language_of_known(problem, solution, builder.languages());
  Submission submission = own_submission(solution.path);
  submission.access.entry = solution.entry;
  submission.access.include_folders = problem.building.include_folders;
  const std::string& chosen = problem.building.standard;
  submission.compiler.standard = chosen.empty() ? solution.standard : chosen;
  const SourceAccess access = access_for(problem, submission, language);
  submission.language = runtime_for(problem, solution.path, language, access, builder).id;
  return submission;
}

Candidate build_known(const Problem& problem, const KnownSolution& solution, Builder& builder) {
  return build_candidate(problem, submission_of(problem, solution, builder), builder);
}

Limits generous_limits(Limits limits) {
  limits.time = std::max<Duration>(10 * limits.time, std::chrono::seconds(10));
  return limits;
}

Reference::Reference(const Jury& jury, Builder& builder, const std::optional<Limits>& limits)
    : program_(build_reference(jury.problem(), builder)),
      examiner_(jury, program_, limits.value_or(jury.problem().limits)) {}

Data Reference::answer(const Case& test) const {
  auto [attempt, ruling] = examiner_.run_unchecked(test);
  if (ruling.verdict == Verdict::accepted) return std::move(attempt.answer);
  throw ProblemFault(fmt::format("the reference gets {} on this input: {}",
                                 verdict_code(ruling.verdict), ruling.message));
}

}  // namespace judge
