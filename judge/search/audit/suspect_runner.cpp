#include "search/audit/suspect_runner.h"

#include <fmt/format.h>

#include <algorithm>

#include "authoring/answered.h"
#include "base/interrupt.h"
#include "grade/memory/run_log.h"

namespace judge {
namespace {

// What starting and checking a run costs the judge, roughly.
constexpr Duration cost_of_any_run{700};
// The mutants' program tests its selector at each possible change, so it gets a longer time limit.
constexpr int unmutated_slowdown = 5;
// A mutant that takes this many times the usual time, plus an allowance for short runs, is taken
// to loop. Lower values would save time, but count more mutants as killed that are only slower.
constexpr int slowdown_of_a_loop = 10;
constexpr std::chrono::milliseconds allowance_for_noise{30};
// More repeats would rule out more chance failures, at the cost of a run each.
constexpr int repeats_of_a_failure = 3;
// One core can be nearly twice as fast when its neighbour is idle, so only a solution that needs
// this many times the limit is sure to time out again.
constexpr double sure_slowdown = 2.5;

}  // namespace

Limits unmutated_limits(const Problem& problem) {
  Limits limits = problem.limits;
  limits.time *= unmutated_slowdown;
  return limits;
}

Duration short_time_limit(Duration usual_time) {
  return slowdown_of_a_loop * usual_time + allowance_for_noise;
}

Data as_read_by(const Program& program, const Problem& problem, const Data& input) {
  if (program.calling() != Calling::function) return input;
  return {problem.inputs().wire(input), Data::Form::wire};
}

TimedCase SuspectRunner::case_for(const Data& legal_input) const {
  Case test =
      answered_case(jury_, reference_, blank_, as_read_by(*unmutated_, problem(), legal_input));
  const Examiner examiner(jury_, unmutated_, unmutated_limits(problem()));
  const Attempt attempt = examiner.run_unchecked(test).attempt;
  return {std::move(test), attempt.run.cpu_time};
}

TimedCase SuspectRunner::untimed_case_for(const Data& legal_input) const {
  return {answered_case(jury_, reference_, blank_, legal_input)};
}

Duration SuspectRunner::time_limit_for(const Suspect& suspect, const TimedCase& timed_case) const {
  const Duration limit = problem().limits.time;
  if (!suspect.is_mutant()) return limit;
  return std::min(short_time_limit(timed_case.usual_time), limit + 2 * timed_case.usual_time);
}

RunOutcome SuspectRunner::run_once(const Suspect& suspect, const TimedCase& timed_case) const {
  return run(suspect, timed_case.test, time_limit_for(suspect, timed_case));
}

RunOutcome SuspectRunner::run_once(const Suspect& suspect, const TimedCase& timed_case,
                                   Memory& memory) const {
  RunLog log(memory, RunLog::Purpose::verdicts);
  return run(suspect, timed_case.test, time_limit_for(suspect, timed_case), &log);
}

RunOutcome SuspectRunner::confirm(const Suspect& suspect, const TimedCase& timed_case,
                                  RunOutcome first) const {
  // The margin allows for the time that a mutant's program spends on testing which change is
  // selected.
  const Duration limit = problem().limits.time * 5 / 4 + 4 * timed_case.usual_time;
  // A mutant that reads memory out of bounds may fail only by chance, so a failure must repeat. A
  // timeout is repeated just once, because it takes so long.
  const int repeats = first.verdict == Verdict::time_limit ? 1 : repeats_of_a_failure;
  for (int i = 0; i < repeats && first.failed(); ++i) {
    const Duration spent = first.cost;
    first = run(suspect, timed_case.test, limit);
    first.cost += spent;
  }
  if (first.failed() && suspect.is_mutant() &&
      run({.file = suspect.file, .program = suspect.program}, timed_case.test, limit).failed()) {
    return {.cost = first.cost};
  }
  if (first.verdict == Verdict::time_limit) {
    first.message = "does not end within " + format_duration(problem().limits.time);
  }
  return first;
}

std::optional<Duration> SuspectRunner::narrow_time(const Suspect& suspect,
                                                   const TimedCase& timed_case,
                                                   const RunOutcome& failure) const {
  if (!suspect.wrong || failure.verdict != Verdict::time_limit) return std::nullopt;
  const auto limit = std::chrono::duration_cast<Duration>(sure_slowdown * problem().limits.time);
  const RunOutcome longer = run(suspect, timed_case.test, limit);
  return longer.failed() ? std::nullopt : std::optional(longer.cost);
}

RunOutcome SuspectRunner::run(const Suspect& suspect, const Case& test, Duration time_limit,
                              RunLog* log) const {
  Limits limits = problem().limits;
  limits.time = time_limit;
  CaseResult result =
      run_case(Examiner(jury_, suspect.program, limits, suspect.selector), test, log);
  throw_if_interrupted();  // the run may have died of it
  if (result.verdict == Verdict::judge_error) {
    throw fault_on(problem(), test.input,
                   fmt::format("{}\nwhile judging {} {}", result.message, suspect.file,
                               suspect.is_mutant() ? "with " + suspect.change : "as it is"));
  }
  RunOutcome outcome{result.verdict, std::move(result.message), result.cpu_time + cost_of_any_run};
  if (outcome.failed() || !suspect.is_accepted || !jury_.has_checker() ||
      !problem().is_decided_by_one_output())
    return outcome;
  // A checker may accept any valid answer without a look at the reference's, which may be a wrong
  // "impossible". So the reference's answer must also pass where an accepted solution's is
  // expected.
  const Attempt own = Examiner(jury_, suspect.program, limits).run_unchecked(test).attempt;
  Case turned = test;
  turned.output = own.answer;
  if (own.failure) return outcome;
  const Ruling ruling = jury_.rule(turned, test.output);
  if (ruling.verdict != Verdict::wrong_answer) return outcome;
  return {
      ruling.verdict,
      "the checker refuses the reference's answer where this one's is expected: " + ruling.message,
      outcome.cost};
}

}  // namespace judge
