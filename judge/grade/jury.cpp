#include "grade/jury.h"

#include <span>

#include "base/unicode.h"
#include "grade/answer.h"
#include "grade/compare/compare.h"
#include "grade/compare/override.h"
#include "grade/points.h"
#include "problem/calls.h"
#include "problem/typed_roles.h"

namespace judge {
namespace {

// A solution with a main prints a class's results itself, so they may not match the calls.
std::optional<std::string> result_of_no_call(const Problem& problem, const Case& test,
                                             const Data& answer) {
  if (!problem.function || !problem.function->methods) return std::nullopt;
  const Values calls = problem.inputs().values(test.input);
  const Values results = problem.answers().values(answer);
  return misplaced_result(calls[0].items(), results[0].items());
}

std::optional<Difference> compare_typed(const Problem& problem, const Case& test,
                                        const Data& answer, const Comparison& comparison) {
  const Codec codec = problem.answers();
  const Values expected = codec.values(test.output);
  const Values got = codec.values(answer);
  const Type type = codec.type();
  if (type.methods == nullptr) return compare_values(expected[0], got[0], fitted(comparison, type));
  return compare_results(*type.methods, problem.inputs().values(test.input)[0].items(),
                         expected[0].items(), got[0].items(), comparison);
}

}  // namespace

Jury::Jury(const Problem& problem, Builder& builder) : problem_(problem) {
  if (!problem.obstacle.empty()) {
    throw MissingToolchain(printable_line(problem.name + " cannot be judged: " + problem.obstacle));
  }
  for (const ProblemProgram& file : problem.checkers) {
    checkers_.push_back(
        build_jury_program(problem, file, "checker", builder, typed_checker_of(problem)));
  }
  if (problem.interactor) {
    interactor_ = build_jury_program(problem, *problem.interactor, "interactor", builder);
  }
}

Ruling Jury::rule(const Case& test, const Data& answer) const {
  if (const auto fault = has_checker() ? result_of_no_call(problem_, test, answer) : std::nullopt) {
    return {Verdict::wrong_answer, *fault};
  }
  for (std::size_t i = 1; i < checkers_.size(); ++i) {
    Ruling ruling = ask_checker(checkers_[i], test, answer);
    if (ruling.verdict != Verdict::accepted) return ruling;
  }
  Ruling ruling = has_checker() ? ask_checker(checkers_[0], test, answer)
                                : compare(test, answer, comparison_for(problem_, test));
  settle_share(problem_, test, ruling);
  return ruling;
}

Ruling Jury::compare(const Case& test, const Data& answer, const Comparison& comparison) const {
  if (const auto fault = result_of_no_call(problem_, test, answer)) {
    return {Verdict::wrong_answer, *fault};
  }
  std::optional<Difference> difference =
      problem_.function ? compare_typed(problem_, test, answer, comparison)
                        : compare_text(test.output.bytes, answer.bytes, comparison);
  if (!difference) return {};
  return {.verdict = Verdict::wrong_answer,
          .message = std::move(difference->message),
          .expected = std::move(difference->expected),
          .got = std::move(difference->got)};
}

Ruling Jury::ask_typed_checker(const JuryProgram& checker, const Case& test,
                               const Data& answer) const {
  const Function role = typed_checker_of(problem_).value_or(Function());
  RunSpec spec = checker.spec();
  spec.input = typed_checker_input(problem_, role, test, answer);
  Attempt attempt{.run = checker.program->run(spec)};
  attempt.failure = failure_of(attempt.run, checker.limits, checker.program->language());
  const Type reason_type = role.answer_type();
  if (!attempt.failure) read_answer(attempt, Calling::function, {&reason_type, 1});
  if (attempt.failure) {
    const std::string cause = checker.program->in_users_terms(attempt.failure->message);
    return {Verdict::judge_error, checker.complaint("failed: " + cause, attempt.run)};
  }
  const std::string reason = objection_from(values_of({&reason_type, 1}, attempt.answer).front());
  return reason.empty() ? Ruling() : Ruling{Verdict::wrong_answer, printable(cut(reason, 1000))};
}

Ruling Jury::ask_checker(const JuryProgram& checker, const Case& test, const Data& answer) const {
  if (checker.protocol == Protocol::typed) return ask_typed_checker(checker, test, answer);
  RunSpec spec = ruling_run(checker, problem_, test);
  if (!problem_.answers().has_text(answer)) {
    return {Verdict::wrong_answer, "the answer holds a line break"};
  }
  if (checker.protocol == Protocol::feedback) {
    spec.input = problem_.answers().text(answer);
  } else {
    spec.files.push_back({"output", problem_.answers().text(answer)});
  }
  const Program::Lease box(*checker.program);
  const RunResult run = box->run(spec);
  return ruling_of(checker, problem_, test, run, box->scratch());
}

}  // namespace judge
