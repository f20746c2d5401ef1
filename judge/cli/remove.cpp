#include "authoring/remove.h"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "base/unicode.h"
#include "cli/commands.h"
#include "cli/console.h"
#include "cli/workbench.h"
#include "report/json.h"

namespace judge {
namespace {

struct RemoveArguments : JudgingArguments {
  std::optional<std::string> group;
  bool illegal = false;
};

std::string removal_text(const Problem& problem, const CaseRemoval& removal) {
  constexpr std::size_t most_listed = 10;
  const std::vector<ShiftedId>& shifts = removal.shifts;
  std::string text = printable_line(
      fmt::format("Removed {} from {}", removal.ids.empty() ? "no case" : join(removal.ids, ", "),
                  problem.name));
  if (!shifts.empty())
    text += "\nLater cases with no name are known by position, so their ids shift:";
  for (std::size_t i = 0; i < std::min(shifts.size(), most_listed); ++i) {
    text += "\n  " + printable_line(shifts[i].from + " is now " + shifts[i].to);
  }
  if (shifts.size() > most_listed)
    text += fmt::format("\n  and {} more", shifts.size() - most_listed);
  return text + '\n';
}

CaseRemoval removal_asked_for(const RemoveArguments& arguments, Problem& problem) {
  const std::optional<std::string>& group = arguments.group;
  if (arguments.illegal) {
    Workbench bench(arguments);
    CaseRemoval removal = remove_illegal_cases(problem, group, bench.builder, bench.settings);
    bench.finish();
    return removal;
  }
  if (group) return {.ids = remove_group(problem, *group)};
  return remove_cases(problem, {arguments.operands.begin() + 1, arguments.operands.end()});
}

Exit run_remove(const RemoveArguments& arguments) {
  const bool has_ids = arguments.operands.size() > 1;
  if (has_ids == (arguments.group || arguments.illegal)) {
    throw InputError("remove takes either the ids of cases, or --group or --illegal\nExample: " +
                     remove_command().example);
  }
  Problem problem = open_problem(arguments.first_operand());
  advise_on_installed_problem(problem.folder);
  const CaseRemoval removal = removal_asked_for(arguments, problem);
  print_warnings(removal.warnings);
  for (const Diagnostic& reason : removal.reasons) print_aside(describe(reason) + '\n');
  for (const Diagnostic& fault : removal.faults) print_aside(describe(fault) + '\n');
  if (!removal.faults.empty()) {
    print_aside(
        "A case that a recipe makes stays; change the recipe, and run `judge refresh --write`.\n");
  }
  const auto shift_json = [](const ShiftedId& id) -> Json {
    return {{"old", id.from}, {"new", id.to}};
  };
  print(arguments.json ? report_json({{"problem", problem.name},
                                      {"removed", removal.ids},
                                      {"shifted", json_list(removal.shifts, shift_json)},
                                      {"errors", json_list(removal.faults, describe)}})
                       : removal_text(problem, removal));
  return removal.faults.empty() ? Exit::done : Exit::falls_short;
}

}  // namespace

Command remove_command() {
  const auto given = std::make_shared<RemoveArguments>();
  return {.name = "remove",
          .operands = "[PROBLEM] [ID...]",
          .summary = "Take cases out of a problem, with their files",
          .example = "judge remove grid-game added/2",
          .options = with_judging_options(
              *given,
              {
                  {"--group", "GROUP", "The whole group, with its settings and recipes",
                   into(given->group)},
                  {"--illegal", "",
                   "Each case that breaks the rules or a validator; with --group, only there",
                   into(given->illegal)},
              }),
          .action = {given, run_remove}};
}

}  // namespace judge
