#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include "authoring/browse.h"
#include "base/unicode.h"
#include "cli/commands.h"
#include "cli/console.h"
#include "cli/report_files.h"
#include "cli/workbench.h"
#include "formats/load.h"
#include "formats/locate.h"
#include "report/pages.h"
#include "report/problem_view.h"

namespace judge {
namespace {

struct ShowArguments : Arguments {
  ReportFiles reports;
};

std::string located_case_text(const Problem& problem, const Case& test) {
  const Place place = problem.place_of(test);
  const std::string line = place.line > 0 ? fmt::format(":{}", place.line) : "";
  return printable_line(fmt::format("{}  ({}{})", test.id, place.file, line)) + "\n\n" +
         case_fields_text(problem, test, style_for(STDOUT_FILENO));
}

Exit run_show(const ShowArguments& arguments) {
  const std::vector<std::string>& operands = arguments.operands;
  Problem problem = load_problem(locate_problem(arguments.first_operand()));
  print_warnings(problem.warnings());
  const auto is_to_be_made = [&](const Case& test) {
    return test.recipe &&
           (operands.size() > 1 ? &test == &problem.case_meant_by(operands.back()) : test.sample);
  };
  if (std::ranges::any_of(problem.cases, is_to_be_made)) {
    Workbench bench;
    const auto printed = std::ssize(problem.warnings());
    make_recipe_cases(problem, bench.builder, bench.settings, [&](const Case& test) {
      return is_to_be_made(test) ? CaseNeed::bytes : CaseNeed::nothing;
    });
    bench.progress.erase();
    const std::vector<Diagnostic> warnings = problem.warnings();
    print_warnings({warnings.begin() + printed, warnings.end()});
    print_warnings(problem.found(Severity::illegal_case));
  }
  if (operands.size() > 1) {
    const Case& test = problem.case_meant_by(operands.back());
    write_report(arguments.reports.html, [&] { return case_html(problem, test); });
    arguments.json ? write_case_json(problem, test, print)
                   : print(located_case_text(problem, test));
    return Exit::done;
  }
  write_report(arguments.reports.html, [&] { return statement_html(problem); });
  const std::string statement = readable_statement(problem);
  print(arguments.json ? problem_json(problem, statement)
                       : problem_text(problem, statement, style_for(STDOUT_FILENO)));
  return Exit::done;
}

}  // namespace

Command show_command() {
  const auto given = std::make_shared<ShowArguments>();
  return {.name = "show",
          .operands = "[PROBLEM] [ID]",
          .summary = "Show a problem's statement, or one of its cases",
          .example = "judge show grid-game examples/2",
          .options = {json_option(*given), html_option(given->reports)},
          .action = {given, run_show}};
}

}  // namespace judge
