// The checks of the expected answers, and of the checker itself.

#include <fmt/format.h>

#include "grade/memory/run_keys.h"
#include "grade/verify/checks.h"

namespace judge {
namespace {

std::string key_of_checker_test(const Jury& jury, const ValidatorTestCase& validator_test,
                                Memory& memory) {
  const auto& [test, output, must_pass] = validator_test;
  Fingerprint key;
  key.add("ruling", digest_of_ruling(memory, jury, test));
  key.add("case", jury.case_digests().of(test)).add("group", std::to_string(test.group));
  key.add(must_pass ? "right output" : "wrong output", digest_of_data(output.value_or(Data())));
  add_score_tree(key, jury.problem().score_tree);
  return key.hex();
}

}  // namespace

void check_answer_sizes(VerifyState& work) {
  const Problem& problem = work.problem;
  if (!problem.is_decided_by_one_output()) return;
  for (const Case& test : problem.cases) {
    if (test.output.bytes.stored_size() <= problem.limits.output) continue;
    work.report.errors.push_back(
        {problem.place_of(test),
         fmt::format(
             "the expected answer of {} is over the output limit of {}; raise limits.output",
             test.id, format_bytes(problem.limits.output))});
  }
}

void check_checker_tests(VerifyState& work) {
  if (!work.jury) return;
  Memory& memory = *work.settings.memory;
  for (const ValidatorTestCase& validator_test : work.problem.terms.validator_tests) {
    const auto& [test, output, must_pass] = validator_test;
    if (!output) continue;
    const Place place = test.recipe ? work.problem.place_of(test) : Place{output->bytes.path()};
    if (work.problem.interactor) {
      work.report.warnings.push_back(
          {place, "skipped: an interactive problem has no output to try"});
      continue;
    }
    const std::string key = key_of_checker_test(*work.jury, validator_test, memory);
    if (memory.has_passed(key)) continue;
    const Ruling ruling = work.jury->rule(test, *output);
    if (ruling.verdict == Verdict::judge_error) {
      throw ProblemFault(fmt::format("on {}, {}", test.id, ruling.message));
    }
    const bool is_as_wanted = (ruling.verdict == Verdict::accepted) == must_pass;
    memory.note_check(key, test, is_as_wanted && memory.is_steady(output->bytes));
    if (is_as_wanted) continue;
    work.report.errors.push_back(
        {place, fmt::format("the output of {} is {}{}{}", test.id,
                            must_pass ? "refused, and should pass" : "accepted, and should not be",
                            ruling.message.empty() ? "" : ": ", ruling.message)});
  }
}

}  // namespace judge
