#include "grade/reference.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/unicode.h"
#include "grade/building.h"
#include "grade/file_io_hint.h"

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

// Returns a file that the run made and that is named as an output, or "" if there is none.
std::string output_file_made(const Box& box, const RunSpec& spec) {
  for (const NamedBlob& file : box.scratch().files_under("")) {
    const std::string name = to_lower(file.name);
    const bool is_a_log = contains(name, "err.") || name.starts_with("err") ||
                          name.starts_with("log") || contains(name, "debug");
    if (has_extension_among(name, ".out .txt .ans") && !is_a_log &&
        std::ranges::count(spec.files, file.name, &NamedBlob::name) == 0)
      return file.name;
  }
  return "";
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
      examiner_(jury, program_, limits.value_or(jury.problem().limits)),
      file_hint_(file_io_hint_for({}, *program_, jury.problem().io)) {}

// In C and C++ a program goes on after it has failed to open its input, and ends well. What it then
// prints, or the nothing that it prints while it writes to a file, must not become an answer.
Examination Reference::run(const Case& test) const {
  const Contestant& solution = examiner_.solution();
  const Problem& problem = solution.jury.problem();
  if (!problem.is_decided_by_one_output() || program_->calling() != Calling::program)
    return examiner_.run_unchecked(test);
  Attempt made = solution.attempt(test, {}, [&](Box& box, RunSpec spec) {
    spec.watches_input = !file_hint_.empty() && spec.input.stored_size().count > 0;
    RunResult run = box.run(spec);
    if (!run.succeeded()) return run;
    const bool is_silent = problem.io.output.empty() && run.output.stored_size().count == 0;
    if (const std::string file = is_silent ? output_file_made(box, spec) : ""; !file.empty()) {
      throw InputError(
          {problem.reference.value().string()},
          printable(fmt::format("prints nothing and writes {}; have it print its answer, or name "
                                "the problem's files with --io or `io` in problem.yaml",
                                file)));
    }
    if (spec.watches_input && !run.read_input) {
      throw InputError({problem.reference.value().string()},
                       "does not read its input: " + file_hint_);
    }
    return run;
  });
  Ruling ruling = ruling_on_run(made);
  return {std::move(made), std::move(ruling)};
}

Data Reference::answer(const Case& test) const {
  auto [attempt, ruling] = run(test);
  if (ruling.verdict == Verdict::accepted) return std::move(attempt.answer);
  throw ProblemFault(fmt::format("the reference gets {} on this input: {}",
                                 verdict_code(ruling.verdict), ruling.message));
}

}  // namespace judge
