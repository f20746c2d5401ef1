#include "search/audit/audit.h"

#include <fmt/format.h>
#include <unistd.h>

#include "base/unicode.h"
#include "cli/commands.h"
#include "cli/console.h"
#include "cli/workbench.h"
#include "report/audit_report.h"

namespace judge {
namespace {

struct AuditArguments : JudgingArguments {
  AuditRequest request;
  bool verbose = false;
};

Exit run_audit(const AuditArguments& arguments) {
  const AuditRequest& request = arguments.request;
  if (request.group && !request.fixes)
    throw InputError("--group says where --fix puts its cases; add --fix");
  Workbench bench(arguments);
  bench.progress.show_in_pipes();
  const std::string name = arguments.first_operand();
  Problem problem = bench.open(name);
  const Audit result = audit(problem, request, bench.builder, bench.settings);
  bench.finish();
  print_warnings(result.warnings);
  const std::string fix_command = printable_line(fmt::format(
      "{} audit {}{} --fix", own_command(),
      shell_quote(name.empty() ? problem.folder.string() : name), arguments.kept_options));
  print(arguments.json ? audit_json(problem, result)
                       : audit_text(problem, result, fix_command, arguments.verbose,
                                    style_for(STDOUT_FILENO)));
  if (result.was_interrupted) return Exit::interrupted;
  return result.leaves_nothing_open() ? Exit::done : Exit::falls_short;
}

}  // namespace

Command audit_command() {
  const auto given = std::make_shared<AuditArguments>();
  AuditRequest& request = given->request;
  return {.name = "audit",
          .operands = "[PROBLEM]",
          .summary = "Find wrong solutions that the cases let through",
          .example = "judge audit connect-four --fix",
          .options = with_judging_options(
              *given,
              {
                  {"--fix", "", "Add cases that catch them", into(request.fixes)},
                  {"--group", "G",
                   "The group that --fix adds to (default: the subtasks that fit, or audit)",
                   into(request.group)},
                  kept({"--against", "PATH",
                        "More wrong or slow solutions to defeat: a file or a folder",
                        into(request.against)}),
                  kept({"--count", "N", "Inputs to try on the mutants that pass (default: 4000)",
                        whole_number(request.inputs, 1, 100'000'000)}),
                  kept({"--seed", "S", "The same seed gives the same inputs (default: 1)",
                        whole_number(request.seed, 0)}),
                  fresh_option(*given),
                  {"--verbose", "", "List every gap, and the undecided mutants",
                   into(given->verbose), "-v"},
              }),
          .action = {given, run_audit}};
}

}  // namespace judge
