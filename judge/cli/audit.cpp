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

AuditRequest audit_request(const Arguments& arguments) {
  AuditRequest request;
  request.inputs = arguments.integer("--count", 1, 100'000'000).value_or(request.inputs);
  request.seed = arguments.integer("--seed", 0).value_or(request.seed);
  request.fixes = arguments.has("--fix");
  if (arguments.has("--group")) {
    if (!request.fixes) throw InputError("--group says where --fix puts its cases; add --fix");
    request.group = arguments.text("--group");
  }
  for (const std::string& path : arguments.all("--against")) request.against.emplace_back(path);
  return request;
}

Exit run_audit(const Arguments& arguments) {
  const AuditRequest request = audit_request(arguments);
  Workbench bench(arguments);
  bench.progress.show_in_pipes();
  const std::string name = arguments.first_operand();
  Problem problem = bench.open(name);
  const Audit result = audit(problem, request, bench.builder, bench.settings);
  bench.finish();
  print_warnings(result.warnings);
  const std::string fix_command =
      printable_line(fmt::format("{} audit {}{} --fix", own_command(),
                                 shell_quote(name.empty() ? problem.folder.string() : name),
                                 repeated_options(arguments, {"--count", "--seed", "--against"})));
  print(arguments.has("--json") ? audit_json(problem, result)
                                : audit_text(problem, result, fix_command,
                                             arguments.has("--verbose"), style_for(STDOUT_FILENO)));
  if (result.was_interrupted) return Exit::interrupted;
  return result.leaves_nothing_open() ? Exit::done : Exit::falls_short;
}

}  // namespace

Command audit_command() {
  return {.name = "audit",
          .operands = "[PROBLEM]",
          .summary = "Find wrong solutions that the cases let through",
          .example = "judge audit connect-four --fix",
          .options = with_judging_options({
              {"--fix", "", "Add cases that catch them"},
              {"--group", "G",
               "The group that --fix adds to (default: the subtasks that fit, or audit)"},
              {.name = "--against",
               .value = "PATH",
               .help = "More wrong or slow solutions to defeat: a file or a folder",
               .repeats = true},
              {"--count", "N", "Inputs to try on the mutants that pass (default: 4000)"},
              {"--seed", "S", "The same seed gives the same inputs (default: 1)"},
              fresh_option(),
              {"--verbose", "", "List every gap, and the undecided mutants", "-v"},
          }),
          .run = run_audit};
}

}  // namespace judge
