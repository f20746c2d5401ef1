#include "search/input_rules.h"

#include "base/text.h"
#include "problem/input/check.h"
#include "problem/input/form.h"
#include "problem/input/rules.h"

namespace judge {

// Only this much of the reference's source is scanned for the vocabulary.
constexpr std::size_t most_scanned_bytes = 100'000;

std::shared_ptr<const Space> input_space_of(const Problem& problem, const Case& blank,
                                            const Words& more) {
  const std::shared_ptr<const Shape> shape = shape_of(problem);
  if (!shape && more.empty()) return nullptr;
  if (!shape)
    throw InputError("--with speaks of the names in a layout; add 'input' to problem.yaml");
  Rules rules = rules_for(problem, blank);
  for (const std::string& text : more) {
    try {
      std::ranges::move(parse_rules(*shape, text), std::back_inserter(rules));
    } catch (const InputError& error) {
      Diagnostic fault = error.diagnostics().front();
      fault.place.file = "--with";
      throw InputError({fault});
    }
  }
  std::string source = join(rule_lines(rules), "\n") + "\n";
  if (problem.reference && fs::is_regular_file(*problem.reference))
    source += Blob::file(*problem.reference).head(most_scanned_bytes);
  try {
    return make_space(shape, std::move(rules), vocabulary_in(source));
  } catch (const InputError& error) {
    const std::string file =
        problem.folder.empty() ? "" : (problem.folder / "problem.yaml").string();
    throw InputError({file}, error.diagnostics().front().message);
  }
}

InputRules::InputRules(const Problem& problem, Case blank, Builder& builder, int jobs,
                       const Words& more)
    : problem_(problem),
      blank_(std::move(blank)),
      space_(input_space_of(problem, blank_, more)),
      validators_(problem, builder),
      jobs_(jobs) {}

std::vector<std::string> InputRules::objections(const std::vector<Data>& inputs) const {
  std::vector<std::string> found(inputs.size());
  std::vector<Case> within_rules;
  for (std::size_t i = 0; i < inputs.size(); ++i) {
    Case test = blank_;
    test.input = inputs[i];
    if (const auto table = space_ ? table_of(problem_, *space_->shape, test.input) : std::nullopt) {
      found[i] = first_rule_violation(*table, space_->rules).value_or(RuleViolation{}).message;
    } else if (const auto fault = inspect_input(problem_, test).fault) {
      found[i] = "on line " + std::to_string(fault->place.line) + ", " + fault->message;
    }
    if (found[i].empty()) within_rules.push_back(std::move(test));
  }
  std::vector<std::string> refusals = validators_.objections(within_rules, jobs_);
  auto refusal = refusals.begin();
  for (std::string& objection : found) {
    if (objection.empty()) objection = std::move(*refusal++);
  }
  return found;
}

}  // namespace judge
