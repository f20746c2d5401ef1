#include "search/generate.h"

#include "cli/commands.h"
#include "cli/console.h"
#include "cli/problem_options.h"
#include "cli/workbench.h"
#include "formats/load.h"
#include "report/generate_report.h"

namespace judge {
namespace {

GenerateRequest generate_request(const Arguments& arguments) {
  if (arguments.has("--exhaustive") && arguments.has("--count")) {
    throw InputError("--exhaustive adds every input, so it takes no --count");
  }
  GenerateRequest request{.exhaustive = arguments.has("--exhaustive")};
  request.count = arguments.integer("--count", 1, most_generated_cases);
  request.replaces = arguments.has("--replace");
  request.more_rules = arguments.all("--with");
  request.seed = arguments.integer("--seed", 0).value_or(request.seed);
  request.group = arguments.text("--group", request.group);
  return request;
}

Exit run_generate(const Arguments& arguments) {
  const GenerateRequest request = generate_request(arguments);
  Workbench bench(arguments);
  Problem problem = bench.open(arguments.first_operand(), request.group);
  const Generation outcome = generate(problem, request, bench.builder, bench.settings);
  bench.finish();
  print_warnings(outcome.warnings);
  // Other commands may have added cases too.
  const std::size_t total = outcome.was_interrupted ? problem.cases.size() - outcome.removed
                                                    : load_problem(problem.folder).cases.size();
  print(arguments.has("--json") ? generation_json(problem, request, outcome, total)
                                : generation_text(problem, request, outcome, total));
  return outcome.was_interrupted ? Exit::interrupted : Exit::done;
}

}  // namespace

Command generate_command() {
  return {
      .name = "generate",
      .operands = "[PROBLEM]",
      .summary = "Add cases drawn from the layout and rules, or made by the problem's generator",
      .example = "judge generate grid-game --count 50",
      .options = with_judging_options({
          {"--count", "N", "How many new cases (default: a whole suite; 20 from a generator)"},
          with_rule_option(),
          {"--exhaustive", "", "Add every legal input, if there are few enough"},
          {"--replace", "",
           "Draw the group again, in place of the cases that were generated for it"},
          {"--seed", "S", "The same seed gives the same cases (default: 1)"},
          {"--group", "G", "The group to add to (default: generated)"},
      }),
      .run = run_generate};
}

}  // namespace judge
