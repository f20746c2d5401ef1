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
#include "report/summary.h"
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
  request.compiler = arguments.solution.compiler;
  if (!request.bank && !(request.compiler.macros.empty() && request.compiler.standard.empty())) {
    throw InputError("-D, -U and --std are for the test files of a library; give --bank too");
  }
  Workbench bench(arguments);
  const TerminalStyle style = style_for(STDOUT_FILENO);
  const auto show = [&](const Verification& verification) {
    bench.progress.erase();
    if (!arguments.json) print(verification_text(verification, style));
  };
  const VerifyRun run = verify_paths(request, bench.builder, bench.settings, show);
  bench.finish();
  const std::vector<Verification> all = with_library_notes(run.verifications, run.library);
  write_report(arguments.reports.junit, [&] { return junit_xml(all); });
  write_report(arguments.reports.html, [&] { return verification_html(all); });
  report_to_github(all);
  const RunCounts runs = bench.settings.memory->counts();
  print(arguments.json ? verification_json(run.verifications, run.cause, runs, run.library)
                       : library_notes_text(run.library, style) + remembered_runs_text(runs) +
                             verification_summary(run.verifications, style, run.library));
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
          joined(
              {{{"--bank", "DIR",
                 "Also judge each source that names a PROBLEM, on that problem in this folder",
                 into(request.bank)},
                {"--strict", "", "Fail on warnings and skips too", into(request.options.is_strict)},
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
                html_option(given->reports)},
               compiler_options(given->solution)})),
      .action = {given, run_verify}};
}

}  // namespace judge
