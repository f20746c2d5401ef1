#include <nlohmann/json.hpp>
#include "authoring/browse.h"
#include "cli/commands.h"
#include "cli/console.h"
#include "cli/workbench.h"
#include "report/problem_view.h"

namespace judge {
namespace {

std::string listing_json(const ProblemListing& listing) {
  Json json{{"problems", json_list(listing.problems, problem_fields)}};
  if (!listing.faults.empty()) json["error"] = json_of(listing.faults.front());
  return report_json(json);
}

Exit run_list(const Arguments& arguments) {
  const ProblemListing listing = list_problems(arguments.operands);
  print(arguments.json ? listing_json(listing) : problem_table(listing.problems));
  for (const Diagnostic& fault : listing.faults) print_aside(describe(fault) + '\n');
  if (listing.problems.empty() && listing.faults.empty()) {
    print_aside("No problems were found. `" + own_command() + " new problems/NAME` makes one.\n");
  }
  return listing.faults.empty() ? Exit::done : Exit::bad_input;
}

}  // namespace

Command list_command() {
  const auto given = std::make_shared<Arguments>();
  return {.name = "list",
          .operands = "[FOLDER...]",
          .summary = "List the problems",
          .example = "judge list",
          .options = {json_option(*given)},
          .action = {given, run_list}};
}

}  // namespace judge
