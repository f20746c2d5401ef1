#include "workflow/submit.h"

#include <fmt/format.h>
#include <unistd.h>

#include "base/unicode.h"
#include "cli/commands.h"
#include "cli/console.h"
#include "cli/report_files.h"
#include "cli/workbench.h"
#include "report/github.h"
#include "report/json.h"
#include "report/junit.h"
#include "report/pages.h"
#include "report/terminal.h"

namespace judge {
namespace {

SubmitRequest submit_request(const Arguments& arguments) {
  const std::vector<std::string> libraries = arguments.all("--include");
  return {.submission = {.path = arguments.operands.back(),
                         .language = arguments.text("--language"),
                         .debug = arguments.has("--debug"),
                         .access = {.include_folders = {libraries.begin(), libraries.end()}}},
          .case_ids = arguments.all("--case"),
          .samples_only = arguments.has("--samples"),
          .run_all = arguments.has("--all"),
          .fail_fast = arguments.has("--fail-fast")};
}

NextSteps next_steps(const Arguments& arguments, const Problem& problem, const Grade& grade,
                     const Language& language) {
  const CaseResult* failure = grade.first_failure();
  if (failure == nullptr) return {};
  const std::string& file = arguments.operands.back();
  const std::string target = printable_line(
      fmt::format("{} {}{}",
                  shell_quote(arguments.operands.size() > 1 ? arguments.operands.front()
                                                            : problem.folder.string()),
                  shell_quote(file.starts_with('-') ? "./" + file : file),
                  repeated_options(arguments, {"--language", "--include"})));
  const bool debug_helps =
      !language.debug_flags.empty() &&
      (failure->verdict == Verdict::wrong_answer || failure->verdict == Verdict::runtime_error);
  NextSteps steps{.again = fmt::format("{} submit {} --case {}{}", own_command(), target,
                                       printable_line(shell_quote(failure->id)),
                                       debug_helps ? " --debug" : "")};
  const bool can_stress = problem.reference && (problem.function || problem.generator);
  if (can_stress && failure->verdict == Verdict::wrong_answer && failure->evidence &&
      failure->evidence->input_is_large) {
    steps.shrink = fmt::format("{} stress {}", own_command(), target);
  }
  return steps;
}

Exit run_submit(const Arguments& arguments) {
  Workbench bench(arguments);
  const Problem problem =
      bench.open(arguments.operands.size() > 1 ? arguments.operands.front() : "");
  const Grade grade = submit(problem, submit_request(arguments), bench.builder, bench.settings);
  bench.progress.erase();
  if (!arguments.has("--json")) {
    TerminalStyle style = style_for(STDOUT_FILENO);
    style.every_case = arguments.has("--verbose");
    const Language& language = bench.builder.languages().named(grade.language);
    print(grade_text(grade, next_steps(arguments, problem, grade, language), style));
  }
  write_report(arguments, junit_option(), [&] { return JunitReport().add(grade).xml(); });
  write_report(arguments, html_option(), [&] { return grade_html(grade); });
  report_to_github(grade);
  if (arguments.has("--json")) print(grade_json(grade));
  if (grade.verdict == Verdict::judge_error) return Exit::cannot_judge;
  return grade.verdict == Verdict::accepted ? Exit::done : Exit::falls_short;
}

}  // namespace

Command submit_command() {
  return {.name = "submit",
          .operands = "[PROBLEM] FILE",
          .summary = "Grade a solution",
          .example = "judge submit grid-game mine.cpp",
          .options = with_judging_options({
              {.name = "--case", .value = "ID", .help = "Run only this case", .repeats = true},
              {"--samples", "", "Run only the samples"},
              {"--all", "", "Go on in a group after a TLE"},
              {"--fail-fast", "", "Stop at the first failure"},
              {"--debug", "", "Build with sanitizers, to find the line at fault"},
              {"--verbose", "", "Show every case's time and memory", "-v"},
              {"--language", "L", "The language, if the extension does not tell"},
              {.name = "--include",
               .value = "DIR",
               .help = "A folder of your own headers",
               .repeats = true},
              junit_option(),
              html_option(),
          }),
          .run = run_submit};
}

}  // namespace judge
