#include "report/stress_report.h"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include "base/text.h"
#include "problem/input/unchecked.h"
#include "report/problem_view.h"
#include "report/summary.h"
#include "search/shrink/shrink.h"

namespace judge {
namespace {

Json counterexample_fields(const Problem& problem, const StressOutcome& outcome) {
  if (!outcome.counterexample) return nullptr;
  const Counterexample& found = *outcome.counterexample;
  Json json{{"input", input_json(problem, found.test.input)},
            {"expected", problem.interactor || !found.test.is_answered
                             ? Json()
                             : answer_json(problem, found.test.output)},
            {"got", found.got ? answer_json(problem, *found.got) : Json()},
            {"verdict", verdict_code(found.verdict)},
            {"message", found.message},
            {"minimal", outcome.is_fully_shrunk}};
  if (outcome.saved) json["case"] = outcome.saved->id;
  return json;
}

std::vector<Field> counterexample_fields(const Counterexample& found, const StressOutcome& outcome,
                                         bool wants_saving) {
  std::vector<Field> fields = fields_of({.verdict = found.verdict,
                                         .message = found.message,
                                         .evidence = std::make_shared<Evidence>(found.evidence)});
  if (const auto& saved = outcome.saved) {
    const bool is_disputed = std::ranges::count(outcome.disputed, saved->id) > 0;
    const char* lead = saved->is_new ? "as "
                       : is_disputed ? "no; this input has another answer in the case "
                                     : "already, as ";
    fields.push_back({"saved", lead + saved->id});
  } else if (wants_saving) {
    fields.push_back({"saved", "no, since the run was interrupted"});
  } else if (found.evidence.input_is_large) {
    fields.push_back({"whole", "--json prints all of the input, and --save makes it a case"});
  }
  return fields;
}

std::string shrinking_in_words(const Problem& problem, const StressOutcome& outcome) {
  if (!can_shrink(problem)) {
    return "the smallest drawn; not shrunk, as only a layout or a validator can tell what is legal";
  }
  const std::string steps = count_of(outcome.shrink_steps, "step");
  if (!outcome.is_fully_shrunk) return "shrinking stopped after " + steps;
  return outcome.shrink_steps == 0 ? "" : "shrunk in " + steps;
}

std::string coverage_in_words(const Problem& problem, const StressOutcome& outcome) {
  std::string inputs = count_of(outcome.tried, "input");
  switch (outcome.ending) {
    case StressOutcome::Ending::every_input:
      return inputs + (problem.unchecked_constraints.empty()
                           ? ", which is every legal one"
                           : ", which is all that the rules allow");
    case StressOutcome::Ending::out_of_inputs: return inputs + ", after which no new one turned up";
    default: return inputs;
  }
}

}  // namespace

std::string stress_json(const Problem& problem, const StressRequest& request,
                        const StressOutcome& outcome) {
  Json json{{"problem", problem.name},
            {"submission", request.submission.path.string()},
            {"seed", request.seed},
            {"tried", outcome.tried},
            {"exhaustive", outcome.ending == StressOutcome::Ending::every_input},
            {"unchecked", problem.unchecked_constraints},
            {"interrupted", outcome.was_interrupted}};
  if (outcome.ending == StressOutcome::Ending::compile_error) {
    json.update({{"verdict", "CE"}, {"message", outcome.heading.compile.output}});
  }
  json["counterexample"] = counterexample_fields(problem, outcome);
  return report_json(json);
}

std::string stress_text(const Problem& problem, const StressRequest& request,
                        const StressOutcome& outcome, bool wants_saving,
                        const TerminalStyle& style) {
  Grade heading = outcome.heading;
  if (outcome.ending == StressOutcome::Ending::compile_error) {
    heading.verdict = Verdict::compile_error;
    return grade_text(heading, {}, style);
  }
  std::string warnings;
  std::vector<Field> fields;
  std::vector<std::string> facts = {"NO FAILURE FOUND", coverage_in_words(problem, outcome)};
  if (const auto& found = outcome.counterexample) {
    heading.verdict = found->verdict;
    warnings = compiler_warnings_text(heading);
    fields = counterexample_fields(*found, outcome, wants_saving);
    facts = {fmt::format("on input {}", outcome.tried), shrinking_in_words(problem, outcome)};
  }
  facts.push_back(fmt::format("seed {}", request.seed));
  facts.push_back((outcome.was_interrupted ? "interrupted after " : "") +
                  format_duration(outcome.time));
  return warnings + search_text(heading, fields, facts, style) +
         unchecked_constraints_text(problem);
}

}  // namespace judge
