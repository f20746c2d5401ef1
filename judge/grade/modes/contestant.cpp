#include "grade/modes/contestant.h"

#include <string>
#include <utility>

#include "grade/compare/override.h"

namespace judge {

RunSpec Contestant::spec_for(const Case& test) const {
  const CaseSettings& settings = jury.problem().settings_of(test);
  RunSpec spec = program->spec(limits, settings.solution_arguments);
  spec.environment.insert(spec.environment.end(), environment.begin(), environment.end());
  spec.files.insert(spec.files.end(), settings.files.begin(), settings.files.end());
  return spec;
}

std::optional<Failure> Contestant::failure_in(const RunResult& run) const {
  std::optional<Failure> failure = failure_of(run, limits, program->language());
  if (failure) failure->message = program->in_users_terms(failure->message);
  return failure;
}

RunSpec Contestant::spec_with_input(const Case& test) const {
  const Problem& problem = jury.problem();
  const Codec inputs = problem.inputs();
  RunSpec spec = spec_for(test);
  spec.input =
      program->calling() == Calling::function ? inputs.wire(test.input) : inputs.text(test.input);
  // An output file that came in the solution's folder is not this run's answer.
  std::erase_if(spec.files, [&](const NamedBlob& file) { return file.name == problem.io.output; });
  // Python's driver takes a set for an array only where the order is free.
  if (program->calling() == Calling::function && !jury.has_checker()) {
    const Comparison& comparison = comparison_for(problem, test);
    const int levels = comparison.mode == Comparison::Mode::unordered ? comparison.depth : 0;
    spec.environment.push_back("JUDGE_UNORDERED_LEVELS=" + std::to_string(levels));
  }
  if (!problem.io.input.empty())
    spec.files.push_back({problem.io.input, std::exchange(spec.input, {})});
  return spec;
}

Attempt Contestant::attempt(const Case& test, ItemBudget budget, const Runner& run) const {
  const IoFiles& io = jury.problem().io;
  const Program::Lease box(*program);
  Attempt attempt{.run = run(*box, spec_with_input(test))};
  const std::optional<Blob> written =
      io.output.empty() ? std::nullopt : box->scratch().file(io.output);
  if (written && written->stored_size() > limits.output) attempt.run.stop = Stop::output;
  attempt.failure = failure_in(attempt.run);
  if (attempt.failure) return attempt;
  if (!io.output.empty()) {
    attempt.answer = {written.value_or(Blob())};
    if (written) return attempt;
    attempt.failure = {Verdict::wrong_answer,
                       "there is no " + io.output + "; here a solution " + io.in_words()};
    return attempt;
  }
  read_answer(attempt, program->calling(), jury.problem().answers().types(), budget);
  if (attempt.failure) attempt.failure->message = program->in_users_terms(attempt.failure->message);
  return attempt;
}

}  // namespace judge
