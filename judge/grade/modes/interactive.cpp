#include "grade/dialogue.h"
#include "grade/modes/run_mode.h"
#include "grade/points.h"

namespace judge {
namespace {

bool is_content(const Ruling& ruling) {
  return ruling.verdict == Verdict::accepted || ruling.points.has_value();
}

Examination interact(const Contestant& solution, const Case& test) {
  const Jury& jury = solution.jury;
  const JuryProgram& interactor = jury.interactor().value();
  const Program::Lease solution_box(*solution.program);
  const Program::Lease interactor_box(*interactor.program);
  const auto ruling_after = [&](const RunResult& run) {
    return ruling_of(interactor, jury.problem(), test, run, interactor_box->scratch());
  };
  Dialogue dialogue =
      hold_dialogue({*solution_box, solution.spec_for(test)},
                    {*interactor_box, ruling_run(interactor, jury.problem(), test)},
                    [&](const RunResult& run) { return is_content(ruling_after(run)); });

  Examination result{{.run = std::move(dialogue.solution)}, ruling_after(dialogue.interactor)};
  if (result.ruling.verdict == Verdict::judge_error ||
      (!is_content(result.ruling) && dialogue.interactor_ended_first)) {
    return result;
  }
  result.attempt.failure = solution.failure_in(result.attempt.run);
  if (result.attempt.failure) {
    result.ruling = ruling_on_run(result.attempt);
    if (result.attempt.run.stop == Stop::stalled) {
      result.ruling.message += "; did it flush its output after each line?";
    }
  } else if (result.ruling.verdict == Verdict::accepted && !result.ruling.next &&
             interactor.protocol == Protocol::testlib && jury.has_checker()) {
    result.ruling = jury.rule(test, {interactor_box->scratch().file("output").value_or(Blob())});
  } else {
    settle_share(jury.problem(), test, result.ruling);
  }
  return result;
}

class InteractiveMode : public RunMode {
 public:
  Examination examine(const Contestant& solution, const Case& test) const override {
    Examination first = interact(solution, test);
    return first.attempt.run.stop == Stop::ceiling ? interact(solution, test) : first;
  }

  Examination run_unchecked(const Contestant& solution, const Case& test) const override {
    return examine(solution, test);
  }

  std::optional<Field> replay(const Contestant& solution, const Case& test) const override {
    return Field{"dialogue", record(solution, test, Transcript::Form::excerpt)};
  }

  std::string dialogue(const Contestant& solution, const Case& test) const override {
    const std::string text = record(solution, test, Transcript::Form::sample);
    return text.empty() ? text : text + '\n';
  }

 private:
  static std::string record(const Contestant& solution, const Case& test, Transcript::Form form) {
    const JuryProgram& interactor = solution.jury.interactor().value();
    const Program::Lease solution_box(*solution.program);
    const Program::Lease interactor_box(*interactor.program);
    const RunSpec its_run = ruling_run(interactor, solution.jury.problem(), test);
    return record_dialogue({*solution_box, solution.spec_for(test)}, {*interactor_box, its_run},
                           form);
  }
};

}  // namespace

const RunMode& interactive_mode() {
  static const InteractiveMode mode;
  return mode;
}

}  // namespace judge
