#include <fmt/format.h>

#include <algorithm>

#include "grade/modes/run_mode.h"

namespace judge {
namespace {

const RunMode& mode_of_pass(const Problem& problem, const Case& pass) {
  return problem.has_dialogue(pass) ? interactive_mode() : batch_mode();
}

// Runs pass after pass until no more is asked for. The limits hold for each pass, so the case
// reports the most time and memory that any one took.
template <typename RunPass>
Examination run_passes(const Problem& problem, Case pass, RunPass run_pass) {
  RunResult most;
  CaseSettings settings = problem.settings_of(pass);
  for (;; ++settings.pass) {
    pass.settings = std::make_shared<CaseSettings>(settings);
    Examination result = run_pass(pass);
    RunResult& run = result.attempt.run;
    most.cpu_time = run.cpu_time = std::max(most.cpu_time, run.cpu_time);
    most.wall_time = run.wall_time = std::max(most.wall_time, run.wall_time);
    most.peak_memory = run.peak_memory = std::max(most.peak_memory, run.peak_memory);
    Ruling& ruling = result.ruling;
    if (!ruling.next) {
      result.attempt.pass = std::move(pass);
      if (is_failure(ruling.verdict)) ruling.message = naming_pass(result, ruling.message);
      return result;
    }
    pass.input = {std::move(ruling.next->input)};
    settings.feedback = std::move(ruling.next->feedback);
  }
}

class MultiPassMode : public RunMode {
 public:
  Examination examine(const Contestant& solution, const Case& test) const override {
    const Problem& problem = solution.jury.problem();
    return run_passes(problem, test, [&](const Case& pass) {
      return mode_of_pass(problem, pass).examine(solution, pass);
    });
  }

  // Only the checker knows the next input, so it is asked after all, with each output as its own
  // expected answer.
  Examination run_unchecked(const Contestant& solution, const Case& test) const override {
    const Problem& problem = solution.jury.problem();
    return run_passes(problem, test, [&](Case pass) {
      Examination result = mode_of_pass(problem, pass).run_unchecked(solution, pass);
      if (problem.has_dialogue(pass) || result.attempt.failure) return result;
      pass.output = result.attempt.answer;
      result.ruling = solution.jury.rule(pass, result.attempt.answer);
      return result;
    });
  }

  void show_answers(const Problem& problem, const Case& test, const Examination& examination,
                    Evidence& evidence) const override {
    const Case& pass = examination.attempt.pass ? *examination.attempt.pass : test;
    mode_of_pass(problem, pass).show_answers(problem, pass, examination, evidence);
    // The expected answer is only for the checker. No single pass is meant to print it.
    evidence.expected.reset();
    const int number = problem.settings_of(pass).pass;
    if (number == 1) return;
    evidence.input.push_back(
        problem.answers().show(fmt::format("pass {} input", number), pass.input).front());
  }

  std::string dialogue(const Contestant& solution, const Case& test) const override {
    const Problem& problem = solution.jury.problem();
    std::string text;
    if (!problem.interactor) return text;
    run_passes(problem, test, [&](const Case& pass) {
      text += mode_of_pass(problem, pass).dialogue(solution, pass);
      return mode_of_pass(problem, pass).examine(solution, pass);
    });
    return text;
  }

  std::optional<Field> replay(const Contestant& solution, const Case& test) const override {
    const Problem& problem = solution.jury.problem();
    if (!problem.interactor) return std::nullopt;
    const Case pass = examine(solution, test).attempt.pass.value_or(test);
    return mode_of_pass(problem, pass).replay(solution, pass);
  }
};

}  // namespace

std::string naming_pass(const Examination& examination, const std::string& message) {
  if (!examination.attempt.pass) return message;
  return fmt::format("pass {}{}{}", examination.attempt.pass->settings->pass,
                     message.empty() ? "" : ": ", message);
}

const RunMode& multi_pass_mode() {
  static const MultiPassMode mode;
  return mode;
}

}  // namespace judge
