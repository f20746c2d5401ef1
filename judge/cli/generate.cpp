#include "search/generate.h"

#include "cli/commands.h"
#include "cli/console.h"
#include "cli/problem_options.h"
#include "cli/workbench.h"
#include "formats/load.h"
#include "report/generate_report.h"

namespace judge {
namespace {

struct GenerateArguments : JudgingArguments {
  GenerateRequest request;
};

Exit run_generate(const GenerateArguments& arguments) {
  const GenerateRequest& request = arguments.request;
  if (request.exhaustive && request.count)
    throw InputError("--exhaustive adds every input, so it takes no --count");
  Workbench bench(arguments);
  Problem problem = bench.open(arguments.first_operand(), request.group);
  const Generation outcome = generate(problem, request, bench.builder, bench.settings);
  bench.finish();
  print_warnings(outcome.warnings);
  warn_of_new_cases_worth(problem, request.group);
  // Other commands may have added cases too.
  const std::size_t total = outcome.was_interrupted ? problem.cases.size() - outcome.removed
                                                    : load_problem(problem.folder).cases.size();
  print(arguments.json ? generation_json(problem, request, outcome, total)
                       : generation_text(problem, request, outcome, total));
  return outcome.was_interrupted ? Exit::interrupted : Exit::done;
}

}  // namespace

Command generate_command() {
  const auto given = std::make_shared<GenerateArguments>();
  GenerateRequest& request = given->request;
  return {
      .name = "generate",
      .operands = "[PROBLEM]",
      .summary = "Add cases drawn from the layout and rules, or made by the problem's generator",
      .example = "judge generate grid-game --count 50",
      .options = with_judging_options(
          *given,
          {
              {"--count", "N", "How many new cases (default: a whole suite; 20 from a generator)",
               whole_number(request.count, 1, most_generated_cases)},
              with_rule_option(request.more_rules),
              {"--exhaustive", "", "Add every legal input, if there are few enough",
               into(request.exhaustive)},
              {"--replace", "",
               "Draw the group again, in place of the cases that were generated for it",
               into(request.replaces)},
              {"--seed", "S", "The same seed gives the same cases (default: 1)",
               whole_number(request.seed, 0)},
              {"--group", "G", "The group to add to (default: generated)", into(request.group)},
          }),
      .action = {given, run_generate}};
}

}  // namespace judge
