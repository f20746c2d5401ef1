#include "grade/examiner.h"

#include <algorithm>

#include "base/unicode.h"
#include "grade/file_io_hint.h"
#include "grade/first_wrong.h"
#include "grade/near_miss.h"

namespace judge {
namespace {

// An input larger than this takes more than a glance to understand.
constexpr Bytes large_input{400};

// A stack trace matters at both ends, and debug output mostly at its last.
std::string both_ends_of(const std::string& text) {
  constexpr std::size_t lines_at_each_end = 12;
  std::vector<std::string> lines;
  for (const std::string_view line : split_lines(text)) lines.push_back(cut(line, 200));
  if (lines.size() > 2 * lines_at_each_end + 1) {
    lines.erase(lines.begin() + lines_at_each_end + 1, lines.end() - lines_at_each_end);
    lines[lines_at_each_end] = "...";
  }
  return join(lines, "\n");
}

const RunMode& mode_of(const Problem& problem) {
  if (problem.passes > 1) return multi_pass_mode();
  return problem.interactor ? interactive_mode() : batch_mode();
}

RunLimits run_limits(const Problem& problem, const Limits& limits, const Program& solution) {
  const PackageTerms& terms = problem.terms;
  RunLimits run{
      .cpu_time = limits.time,
      .memory = limits.memory,
      .output = limits.output,
      .scratch = terms.limits_all_output ? limits.output : std::max(limits.output, Limits().output),
      .sums_output = terms.limits_all_output,
      .may_write_files = terms.allows_file_writing || !problem.io.output.empty()};
  // The stack must run out before the memory does, for AddressSanitizer to name the line.
  if (solution.is_debug())
    run.stack = std::min(Bytes{limits.memory.count / 4 * 3}, mebibytes(1024));
  return run;
}

}  // namespace

Examiner::Examiner(const Jury& jury, const std::shared_ptr<const Program>& solution,
                   const Limits& limits, Words environment)
    : mode_(mode_of(jury.problem())),
      solution_{jury, solution, run_limits(jury.problem(), limits, *solution),
                std::move(environment)} {}

// Nothing states whether a checker reads the expected answer. So the checker is asked with an empty
// one and with the solution's own, and only a ruling that is the same both times stands.
Examination Examiner::examine_unanswered(const Case& test) const {
  Examination result = run_unchecked(test);
  const Jury& jury = solution_.jury;
  if (result.attempt.failure) return result;
  result.ruling.is_unjudged = !jury.has_checker();
  if (result.ruling.is_unjudged) return result;

  const Data& answer = result.attempt.answer;
  const auto ruling_against = [&](const Data& expected) {
    Case answered = test;
    answered.output = expected;
    return jury.rule(answered, answer);
  };
  // A function's result cannot be empty.
  const bool is_typed = jury.problem().function.has_value();
  result.ruling = ruling_against(is_typed ? answer : Data());
  const bool accepts = result.ruling.verdict == Verdict::accepted;
  const bool is_blank = trim(answer.bytes.head(kibibytes(64).count)).empty();
  if (is_typed || (accepts && !is_blank)) return result;

  Ruling second = ruling_against(is_blank ? Data{Blob("0\n")} : answer);
  if (accepts != (second.verdict == Verdict::accepted)) {
    result.ruling = {.message = "the checker needs an expected answer, and this input has none",
                     .is_unjudged = true};
  } else if (second.verdict != Verdict::judge_error) {
    result.ruling = std::move(second);
  } else if (result.ruling.verdict == Verdict::judge_error) {
    result.ruling.message += "\nThis input has no expected answer, which the checker may need.";
  }
  return result;
}

Examination Examiner::examine(const Case& test) const {
  test.input.bytes.fetch();
  if (!test.is_answered && solution_.jury.problem().is_decided_by_one_output())
    return examine_unanswered(test);
  Examination result = mode_.examine(solution_, test);
  const Verdict verdict = result.ruling.verdict;
  const bool fell_short = verdict == Verdict::wrong_answer && !result.ruling.points;
  if (!fell_short && verdict != Verdict::time_limit) return result;
  const Program& program = *solution_.program;
  if (auto failure = thread_failure_of(result.attempt.run, solution_.limits, program.language())) {
    failure->message = program.in_users_terms(failure->message);
    result.ruling = {failure->verdict, naming_pass(result, failure->message)};
    result.attempt.failure = std::move(failure);
  }
  return result;
}

std::string Examiner::errors_of(const Examination& examination) const {
  const std::string_view errors = examination.attempt.run.errors;
  if (errors.empty()) return "";
  // The rest of AddressSanitizer's report is a map of its own memory.
  return both_ends_of(
      solution_.program->in_users_terms(errors.substr(0, errors.find("Shadow bytes around"))));
}

Evidence Examiner::evidence(const Case& test, const Examination& examination) const {
  const Problem& problem = solution_.jury.problem();
  const Attempt& attempt = examination.attempt;
  Evidence evidence{.input = problem.inputs().show("input", test.input),
                    .input_is_large = test.input.bytes.stored_size() > large_input};
  const auto add_stream = [&](const char* label, std::string_view text) {
    if (!text.empty())
      evidence.streams.push_back({label, both_ends_of(solution_.program->in_users_terms(text))});
  };
  mode_.show_answers(problem, test, examination, evidence);
  const bool is_wrong = examination.ruling.verdict == Verdict::wrong_answer && !attempt.failure;
  if (is_wrong && test.is_answered)
    evidence.streams = first_wrong_test(problem, test, attempt.answer.bytes);
  if (!evidence.got || !problem.io.output.empty() ||
      solution_.program->calling() == Calling::function) {
    add_stream("printed", attempt.run.output.head(kibibytes(64).count));
  }
  if (std::string errors = errors_of(examination); !errors.empty())
    evidence.streams.push_back({"stderr", std::move(errors)});
  if (is_wrong) add_stream("hint", near_miss_in(solution_.jury, test, attempt.answer));
  if (is_failure(examination.ruling.verdict))
    add_stream("hint", solution_.program->hint_for(attempt.run.errors) +
                           file_io_hint_for(attempt.run, *solution_.program, problem.io));
  return evidence;
}

}  // namespace judge
