#include "grade/grade.h"

#include <algorithm>
#include <iterator>

#include "base/unicode.h"
#include "compile/program_folder.h"
#include "grade/building.h"
#include "grade/score.h"

namespace judge {
namespace {

// Sanitizers and an unoptimised build are slower, and keep records of their own.
Limits debug_limits(Limits limits) {
  limits.time *= 10;
  limits.memory = Bytes{limits.memory.count * 4} + mebibytes(512);
  return limits;
}

// A program with a main cannot be given values that do not fit the plain form. That is refused
// before any case runs, so that the outcome does not depend on which cases are chosen.
void require_plain_form(const Problem& problem) {
  const Codec inputs = problem.inputs();
  const Codec answers = problem.answers();
  for (const Case& test : problem.cases) {
    if (inputs.may_lack_text() && test.input.form == Data::Form::wire) inputs.text(test.input);
    if (answers.may_lack_text()) answers.text(test.output);
  }
}

// The reference and the known solutions are judged as `verify` judges them.
bool ships_with(const Problem& problem, const fs::path& path) {
  const auto is_it = [&](const fs::path& other) { return is_same_file(path, other); };
  return (problem.reference && is_it(*problem.reference)) ||
         std::ranges::any_of(problem.solutions, is_it, &KnownSolution::path);
}

}  // namespace

Language language_of(const Problem& problem, const Submission& submission,
                     const Catalog& languages) {
  const bool is_one_file = !fs::is_directory(submission.path);
  if (is_one_file) open_for_reading(submission.path);
  if (submission.language.empty()) {
    if (auto language = language_under(problem.building.for_solutions, submission.path, languages))
      return *language;
    if (!is_one_file) {
      throw InputError({submission.path.string()},
                       "has sources in no language, or in several; name one with --language");
    }
  }
  return languages.choose(submission.language, submission.path);
}

SourceAccess access_for(const Problem& problem, const Submission& submission,
                        const Language& language) {
  SourceAccess access = submission.access;
  access.problem_folder = problem.folder;
  access.is_the_problems_own = access.is_the_problems_own || ships_with(problem, submission.path);
  const std::vector<fs::path> closed = closed_to_solutions(problem, access.is_the_problems_own);
  access.closed.insert(access.closed.end(), closed.begin(), closed.end());
  access.overlay = overlay_for(problem, language);
  if (problem.function) access.function = problem.function->name;
  access.constants = problem.building.constants;
  if (!access.is_the_problems_own) return access;
  add_shared_headers(problem, access);
  for (const KnownSolution& known : problem.solutions) {
    if (!known.parts.empty() && is_same_file(known.path, submission.path))
      access.parts = known.parts;
  }
  return access;
}

Candidate build_candidate(const Problem& problem, const Submission& submission, Builder& builder) {
  const Language written = language_of(problem, submission, builder.languages());
  const SourceAccess access = access_for(problem, submission, written);
  const Language language = submission.language.empty()
                                ? runtime_for(problem, submission.path, written, access, builder)
                                : written;
  const bool debug = submission.debug && !language.debug_flags.empty();
  const bool must_be_function = submission.calling == Calling::function;
  if (must_be_function && !problem.function) {
    throw InputError("--as function needs a function problem, and this one takes a program");
  }
  const BuildGoal goal{.function = problem.function,
                       .may_be_program = !must_be_function,
                       .may_be_function = submission.calling != Calling::program,
                       .debug = debug,
                       .counting = submission.counting,
                       .options = submission.compiler,
                       .limits = problem.limits};
  Build build{.report = {.output = printable(refusal_of(problem, submission.path, language))}};
  if (build.report.output.empty()) {
    build = build_under(problem, problem.building.for_solutions, submission.path, language, access,
                        goal, builder);
  }
  EntryReport entry;
  if (build.program) {
    const bool is_function = build.program->calling() == Calling::function;
    if (must_be_function && !is_function) {
      throw InputError({submission.path.string()},
                       "--as function: a solution in " + language.name + " is always a program");
    }
    entry = {is_function ? "function" : "program", printable_line(build.program->entry().name),
             problem.function.has_value()};
  }
  if (build.program && problem.function && build.program->calling() == Calling::program) {
    require_plain_form(problem);
  }
  std::vector<Diagnostic> warnings = problem.warnings();
  std::ranges::move(build.warnings, std::back_inserter(warnings));
  return {std::move(build.program),
          {.problem = printable_line(problem.name),
           .submission = printable_line(submission.path.string()),
           .language = language.id,
           .language_name = language.name,
           .isolation = std::string(isolation_name(builder.isolation())),
           .limits = debug ? debug_limits(problem.limits) : problem.limits,
           .compile = std::move(build.report),
           .entry = std::move(entry),
           .warnings = std::move(warnings)}};
}

Grade grade_candidate(const Jury& jury, const Candidate& candidate, const Schedule& schedule) {
  const Problem& problem = jury.problem();
  if (!candidate.program) {
    return grade_without_running(problem, candidate, schedule, Verdict::compile_error);
  }
  Grade grade = candidate.heading;
  grade.cases = run_cases(problem, Examiner(jury, candidate.program, grade.limits), schedule);
  const auto is_only_shown = [](const CaseResult& result) {
    return result.verdict == Verdict::accepted && result.evidence;
  };
  std::ranges::copy_if(grade.cases, std::back_inserter(grade.unanswered), is_only_shown);
  std::erase_if(grade.cases, is_only_shown);
  tally(problem, grade);
  return grade;
}

Grade grade_without_running(const Problem& problem, const Candidate& candidate,
                            const Schedule& schedule, Verdict verdict, std::string message) {
  Grade grade = candidate.heading;
  grade.cases = skipped_results(schedule);
  tally(problem, grade);
  grade.verdict = verdict;
  grade.message = std::move(message);
  return grade;
}

}  // namespace judge
