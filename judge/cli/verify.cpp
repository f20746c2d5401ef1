#include <unistd.h>

#include <algorithm>

#include "authoring/changed_problems.h"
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

Exit run_verify(const Arguments& arguments) {
  std::vector<fs::path> folders = folders_to_verify(arguments.operands);
  Workbench bench(arguments);
  const std::vector<fs::path> libraries = include_folders_in(arguments);
  if (arguments.has("--changed")) {
    folders = changed_problems(folders, arguments.text("--changed"), bench.builder.languages(),
                               libraries);
  }
  const bool as_json = arguments.has("--json");
  const TerminalStyle style = style_for(STDOUT_FILENO);
  const VerifyOptions options{.run_all = arguments.has("--all"),
                              .is_strict = arguments.has("--strict"),
                              .is_thorough = arguments.has("--thorough"),
                              .include_folders = libraries};
  const auto show = [&](const Verification& verification) {
    bench.progress.erase();
    if (!as_json) print(verification_text(verification, style));
  };
  std::vector<Verification> all;
  std::optional<Diagnostic> obstacle;
  Exit exit = Exit::done;
  for (VerifyOutcome& outcome :
       verify_folders(folders, options, bench.builder, bench.settings, show)) {
    Exit own = outcome.verification.ok ? Exit::done : Exit::falls_short;
    if (outcome.obstacle != VerifyOutcome::Obstacle::none) {
      own = outcome.obstacle == VerifyOutcome::Obstacle::unreadable ? Exit::bad_input
                                                                    : Exit::cannot_judge;
      if (own > exit) obstacle = outcome.cause;
    }
    exit = std::max(exit, own);
    all.push_back(std::move(outcome.verification));
  }
  bench.finish();
  write_report(arguments, junit_option(), [&] { return junit_xml(all); });
  write_report(arguments, html_option(), [&] { return verification_html(all); });
  report_to_github(all);
  const RunCounts runs = bench.settings.memory->counts();
  print(as_json ? verification_json(all, obstacle, runs)
                : remembered_runs_text(runs) + verification_summary(all, style));
  if (obstacle) print_aside(describe(*obstacle) + "\n");
  return exit;
}

}  // namespace

Command verify_command() {
  return {
      .name = "verify",
      .operands = "[PATH...]",
      .summary = "Check that problems' cases are legal and their solutions earn what they should",
      .example = "judge verify problems --strict",
      .options = with_judging_options(
          {{"--strict", "", "Fail on warnings and skips too"},
           {"--all", "", "Run every solution on every case, even after a timeout"},
           fresh_option(),
           {"--changed", "REV",
            "Only the problems that reach a file that differs from this git revision"},
           {"--thorough", "",
            "Also sanitizers, damaged answers and inputs, and the time limit's margins"},
           include_option(),
           junit_option(),
           html_option()}),
      .run = run_verify};
}

}  // namespace judge
