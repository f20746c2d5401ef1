// The checks of the inputs, and of the validators themselves. Only a check that passes is
// remembered, so a fault is always found anew.

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <map>
#include <tuple>

#include "base/parallel.h"
#include "grade/validators.h"
#include "grade/verify/checks.h"
#include "problem/case_recipe.h"
#include "problem/input/form.h"

namespace judge {
namespace {

struct InputToCheck {
  const Case* test;
  std::string digest;  // the digest of its input
  bool should_be_legal = true;
};

// `check` is the digest of what is checked.
std::string key_of_check(const std::string& check, const InputToCheck& input) {
  return fmt::format("{} {} {}", check, input.digest, input.should_be_legal);
}

// A rule's text is enough to identify it, since the rule was made from nothing else.
std::string digest_of_rules(const Problem& problem, const Case& test) {
  Fingerprint digest;
  add_function(digest, problem.function);
  digest.add("layout", problem.input->shape->layout_text);
  for (const Rule& rule : rules_for(problem, test)) digest.add("rule", rule.text);
  return digest.hex();
}

// Reports the inputs that break the layout or a rule, and returns the others.
std::vector<InputToCheck> within_rules(VerifyState& work, const std::vector<InputToCheck>& inputs) {
  const Problem& problem = work.problem;
  if (!problem.input) return inputs;
  Memory& memory = *work.settings.memory;
  DigestsByKey<const CaseSettings*> rules;
  std::vector<Inspection> found(inputs.size());
  for_each_index(found.size(), work.settings.jobs, [&](std::size_t i) {
    const Case& test = *inputs[i].test;
    const std::string key = key_of_check(
        rules.of(test.settings.get(), [&] { return digest_of_rules(problem, test); }), inputs[i]);
    if (memory.has_passed(key)) return;
    found[i] = inspect_input(problem, test);
    memory.note_check(key, test, !found[i].fault && !found[i].extra_blanks);
  });
  const std::vector<Diagnostic> listed = problem.found(Severity::illegal_case);
  std::vector<InputToCheck> kept;
  for (std::size_t i = 0; i < found.size(); ++i) {
    auto& [fault, extra_blanks] = found[i];
    if (extra_blanks) {
      extra_blanks->message = fmt::format("{} {}", inputs[i].test->id, extra_blanks->message);
      work.report.warnings.push_back(*extra_blanks);
    }
    // Loading has already listed the inputs that break a function's own rules.
    if (!fault) {
      kept.push_back(inputs[i]);
    } else if (std::ranges::count(listed, fault->message, &Diagnostic::message) == 0) {
      work.report.errors.push_back(*fault);
    }
  }
  return kept;
}

void ask_validators(VerifyState& work, const Validators& validators,
                    std::vector<InputToCheck> inputs) {
  const Problem& problem = work.problem;
  Memory& memory = *work.settings.memory;
  DigestsByKey<const CaseSettings*> runs;
  const auto key_of = [&](const InputToCheck& input) {
    const CaseSettings& settings = problem.settings_of(*input.test);
    return key_of_check(runs.of(&settings, [&] { return validators.digest_for(settings, memory); }),
                        input);
  };
  std::erase_if(inputs,
                [&](const InputToCheck& input) { return memory.has_passed(key_of(input)); });
  std::vector<Case> cases;
  cases.reserve(inputs.size());
  for (const InputToCheck& input : inputs) cases.push_back(*input.test);
  const Words objections = validators.objections(cases, work.settings.jobs);
  for (std::size_t i = 0; i < cases.size(); ++i) {
    const Place place = problem.place_of(cases[i]);
    const std::string& id = cases[i].id;
    const bool is_as_wanted = inputs[i].should_be_legal == objections[i].empty();
    memory.note_check(key_of(inputs[i]), cases[i], is_as_wanted);
    if (is_as_wanted) continue;
    if (inputs[i].should_be_legal) {
      work.report.errors.push_back(
          {place, fmt::format("the validator refuses {}: {}", id, objections[i])});
    } else if (validators.skipped().empty()) {
      work.report.errors.push_back({place, fmt::format("no validator refuses {}", id)});
    } else {
      work.report.warnings.push_back(
          {place, fmt::format("skipped: no validator that runs here refuses {}", id)});
    }
  }
}

// Groups with points are scored apart, so they may share an input. A sample may be repeated among
// the other cases, and a link repeats its file on purpose.
void warn_of_identical_inputs(VerifyState& work) {
  const Problem& problem = work.problem;
  const bool is_scored = problem.has_points();
  // Only inputs that agree in all of these are read and compared.
  using Likeness = std::tuple<std::size_t, bool, Bytes, Words, Words>;
  std::map<Likeness, std::vector<const Case*>> alike;
  for (const Case& test : problem.cases) {
    const CaseSettings& settings = problem.settings_of(test);
    const Bytes size = test.input.bytes.stored_size();
    if (size.count == 0 || !settings.files.empty()) continue;
    alike[{is_scored ? test.group : 0, test.sample, size, settings.solution_arguments,
           settings.checker_arguments}]
        .push_back(&test);
  }
  std::map<const Case*, std::vector<const Case*>> repeats;  // by the first case with that input
  for (const auto& entry : alike) {
    if (entry.second.size() < 2) continue;
    std::map<std::string, const Case*> firsts;
    for (const Case* test : entry.second) {
      const fs::path file = test->input.bytes.path();
      if (!file.empty() && fs::is_symlink(file)) continue;
      if (test->recipe && test->recipe->is_a_repeat) continue;
      const auto [first, is_new] = firsts.emplace(digest_of_data(test->input), test);
      if (!is_new) repeats[first->second].push_back(test);
    }
  }
  for (const auto& [first, others] : repeats) {
    const Case& second = *others.front();
    work.report.warnings.push_back(
        {problem.place_of(second),
         fmt::format("{}{} the same input as {}; {}", second.id,
                     others.size() == 1 ? std::string(" has")
                                        : fmt::format(" and {} more have", others.size() - 1),
                     first->id,
                     second.recipe ? "does the generator use its seed?"
                                   : "`judge remove` takes a case out")});
  }
}

}  // namespace

void check_inputs(VerifyState& work) {
  warn_of_identical_inputs(work);
  const Problem& problem = work.problem;
  if (problem.validators.empty() && !problem.input) return;
  std::vector<InputToCheck> inputs(problem.cases.size());
  for_each_index(inputs.size(), work.settings.jobs, [&](std::size_t i) {
    inputs[i] = {&problem.cases[i], digest_of_data(problem.cases[i].input)};
  });
  // A validator may rely on the rules, so it gets only the inputs that keep them.
  inputs = within_rules(work, inputs);
  if (problem.validators.empty()) return;
  const Validators validators(problem, work.builder);
  std::ranges::copy(validators.skipped(), std::back_inserter(work.report.warnings));
  ask_validators(work, validators, std::move(inputs));
}

void check_validator_tests(VerifyState& work) {
  std::vector<InputToCheck> inputs;
  for (const ValidatorTestCase& validator_test : work.problem.terms.validator_tests) {
    if (validator_test.test.sample) continue;  // check_inputs has seen its input.
    inputs.push_back({&validator_test.test, digest_of_data(validator_test.test.input),
                      validator_test.output.has_value()});
  }
  if (inputs.empty()) return;
  ask_validators(work, Validators(work.problem, work.builder), std::move(inputs));
}

}  // namespace judge
