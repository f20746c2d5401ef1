#include "authoring/answered.h"

#include <fmt/format.h>

#include "formats/case_writer.h"
#include "problem/input/unchecked.h"

namespace judge {

Case answered_case(const Jury& jury, const Reference& reference, const Case& blank,
                   const Data& input) {
  Case test = blank;
  test.input = input;
  try {
    test.output = reference.answer(test);
  } catch (const ProblemFault& fault) {
    throw fault_on(jury.problem(), input, fault.what());
  }
  // The answer is copied to memory: a run's output holds a descriptor open, and a caller may keep
  // thousands of cases.
  test.output.bytes = Blob(test.output.bytes.read_all());
  if (!jury.has_checker() || !jury.problem().is_decided_by_one_output()) return test;

  const Ruling ruling = jury.rule(test, test.output);
  if (ruling.verdict == Verdict::accepted) return test;
  const char* lead =
      ruling.verdict == Verdict::judge_error ? "" : "the checker refuses the reference's answer: ";
  throw fault_on(jury.problem(), input, lead + ruling.message);
}

void require_storable_answer(const Jury& jury, const Case& test) {
  const Codec answers = jury.problem().answers();
  if (answers.is_typed() || !jury.problem().is_decided_by_one_output()) return;
  Case stored = test;
  stored.output = stored_answer(jury.problem(), test);
  if (answers.identity(stored.output) == answers.identity(test.output)) return;
  const Ruling ruling = jury.rule(stored, test.output);
  if (ruling.verdict == Verdict::accepted) return;
  throw ProblemFault(fmt::format(
      "the reference would fail this case, since a stored answer ends each line with LF, the last "
      "one too: {}; have the reference print it so",
      ruling.message));
}

void require_sound_answer(const Jury& jury, const Case& test) {
  // In a multi-pass problem, the checker already ruled while the answer was being made.
  if (jury.problem().passes > 1) return;
  if (const Ruling own = jury.rule(test, test.output); own.verdict != Verdict::accepted) {
    throw ProblemFault("the reference's own answer to this input is refused: " + own.message);
  }
  require_storable_answer(jury, test);
}

bool are_equally_right(const Jury& jury, const Case& test, const Data& answer) {
  // A checker cannot rule on the last of several passes alone.
  if (const Problem& problem = jury.problem(); problem.passes > 1) {
    return problem.answers().identity(test.output) == problem.answers().identity(answer);
  }
  Case other = test;
  other.output = answer;
  return jury.rule(test, answer).verdict == Verdict::accepted &&
         jury.rule(other, test.output).verdict == Verdict::accepted;
}

ProblemFault fault_on(const Problem& problem, const Data& input, std::string_view cause) {
  std::string text = fmt::format("{}\n", cause);
  for (const Field& field : problem.inputs().show("input", input)) {
    text += fmt::format("  {}:\n    {}\n", field.label, substitute(field.text, {{"\n", "\n    "}}));
  }
  if (!problem.unchecked_constraints.empty()) {
    return ProblemFault(text + unchecked_constraints_text(problem) +
                        "If this input breaks one, state that as a rule or in a validator. If not, "
                        "fix that program.");
  }
  return ProblemFault(text +
                      "The input is legal, so the fault is the problem's. Fix that program, or "
                      "rule the input out with a constraint or a validator.");
}

}  // namespace judge
