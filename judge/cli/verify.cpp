#include <unistd.h>

#include "authoring/verify_folders.h"
#include "cli/commands.h"
#include "cli/console.h"
#include "cli/report_files.h"
#include "cli/solution_options.h"
#include "cli/workbench.h"
#include "report/github.h"
#include "report/json.h"
#include "report/junit.h"
#include "report/pages.h"
#include "report/terminal.h"

namespace judge {
namespace {

struct VerifyArguments : JudgingArguments {
  VerifyRequest request;
  ReportFiles reports;
};

Exit run_verify(const VerifyArguments& arguments) {
  VerifyRequest request = arguments.request;
  request.paths = arguments.operands;
  request.options.include_folders = arguments.solution.access.include_folders;
  Workbench bench(arguments);
  const TerminalStyle style = style_for(STDOUT_FILENO);
  const auto show = [&](const Verification& verification) {
    bench.progress.erase();
    if (!arguments.json) print(verification_text(verification, style));
  };
  const VerifyRun run = verify_paths(request, bench.builder, bench.settings, show);
  bench.finish();
  const std::vector<Verification>& all = run.verifications;
  write_report(arguments.reports.junit, [&] { return junit_xml(all); });
  write_report(arguments.reports.html, [&] { return verification_html(all); });
  report_to_github(all);
  const RunCounts runs = bench.settings.memory->counts();
  print(arguments.json ? verification_json(all, run.cause, runs)
                       : remembered_runs_text(runs) + verification_summary(all, style));
  if (!run.cause) return run.is_ok() ? Exit::done : Exit::falls_short;
  print_aside(describe(*run.cause) + "\n");
  return run.obstacle == VerifyOutcome::Obstacle::unreadable ? Exit::bad_input : Exit::cannot_judge;
}

}  // namespace

Command verify_command() {
  const auto given = std::make_shared<VerifyArguments>();
  VerifyRequest& request = given->request;
  return {
      .name = "verify",
      .operands = "[PATH...]",
      .summary = "Check that problems' cases are legal and their solutions earn what they should",
      .example = "judge verify problems --strict",
      .options = with_judging_options(
          *given,
          {{"--strict", "", "Fail on warnings and skips too", into(request.options.is_strict)},
           {"--all", "", "Run every solution on every case, even after a timeout",
            into(request.options.run_all)},
           fresh_option(*given),
           {"--changed", "REV",
            "Only the problems that reach a file that differs from this git revision",
            into(request.changed_since)},
           {"--thorough", "",
            "Also sanitizers, damaged answers and inputs, and the time limit's margins",
            into(request.options.is_thorough)},
           include_option(given->solution),
           junit_option(given->reports),
           html_option(given->reports)}),
      .action = {given, run_verify}};
}

}  // namespace judge
