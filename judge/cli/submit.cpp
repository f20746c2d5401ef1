#include "grade/submit.h"

#include <fmt/format.h>
#include <unistd.h>

#include "base/unicode.h"
#include "cli/commands.h"
#include "cli/console.h"
#include "cli/loose_file.h"
#include "cli/problem_options.h"
#include "cli/report_files.h"
#include "cli/solution_options.h"
#include "cli/watching.h"
#include "cli/workbench.h"
#include "report/github.h"
#include "report/json.h"
#include "report/junit.h"
#include "report/pages.h"
#include "report/terminal.h"

namespace judge {
namespace {

struct SubmitArguments : JudgingArguments {
  SubmitRequest request;
  ReportFiles reports;
  bool watch = false;
  bool verbose = false;
};

NextSteps next_steps(const SubmitArguments& arguments, const Problem& problem, const Grade& grade,
                     const Language& language) {
  const CaseResult* failure = grade.first_failure();
  if (failure == nullptr) return {};
  const std::string& file = arguments.operands.back();
  const bool is_loose = problem.folder.empty();
  const std::string folder =
      arguments.operands.size() > 1 ? arguments.operands.front() : problem.folder.string();
  const std::string target = printable_line(
      (is_loose ? "" : shell_quote(folder) + " ") +
      shell_quote(file.starts_with('-') ? "./" + file : file) + arguments.kept_options);
  const bool debug_helps =
      !language.debug_flags.empty() &&
      (failure->verdict == Verdict::wrong_answer || failure->verdict == Verdict::runtime_error);
  NextSteps steps{.again = fmt::format(
                      "{} {} {} --case {}{}", own_command(), is_loose ? "test" : "submit", target,
                      printable_line(shell_quote(failure->id)), debug_helps ? " --debug" : "")};
  const bool can_stress = problem.reference && (problem.function || problem.generator);
  if (can_stress && failure->verdict == Verdict::wrong_answer && failure->evidence &&
      failure->evidence->input_is_large) {
    steps.shrink = fmt::format("{} stress {}", own_command(), target);
  }
  return steps;
}

// `watch` may be null.
using ProblemSource = Problem (*)(const SubmitArguments&, Workbench&, FileWatch* watch);

Problem named_problem(const SubmitArguments& arguments, Workbench& bench, FileWatch* /*watch*/) {
  return bench.open(arguments.problem_before_file());
}

Problem problem_of_samples(const SubmitArguments& arguments, Workbench& bench, FileWatch* watch) {
  if (const std::optional<fs::path> folder = problem_around_file(arguments)) {
    Problem problem = bench.open(*folder);
    const SampleSearch search =
        find_samples(arguments.operands.back(), {}, bench.builder.languages());
    if (const std::optional<Diagnostic> warning = warning_of_unused_samples(problem, search)) {
      problem.warn(*warning);
      print_warnings({*warning});
    }
    return problem;
  }
  LooseFile loose(arguments, bench.builder.languages());
  if (watch != nullptr) watch->add(loose.files_to_watch());
  keep_reports_off_samples(arguments.reports, loose.files_to_watch());
  loose.announce_samples();
  bench.prepare(loose.problem);
  return std::move(loose.problem);
}

Grade submit_and_report(const SubmitArguments& arguments, const SubmitRequest& request,
                        ProblemSource source, FileWatch* watch = nullptr) {
  Workbench bench(arguments);
  bench.cases_to_make = [&](const Problem& problem) { return chosen_cases(problem, request); };
  const Problem problem = source(arguments, bench, watch);
  if (watch != nullptr || arguments.reports.html || arguments.reports.junit) {
    const std::vector<fs::path> files =
        files_behind(problem, request.submission, bench.builder.languages());
    if (watch != nullptr) watch->add(files);
    keep_reports_off(arguments.reports, files);
  }
  Grade grade = submit(problem, request, bench.builder, bench.settings);
  bench.finish();
  print_warnings({grade.warnings.begin() + std::ssize(problem.warnings()), grade.warnings.end()});
  if (!arguments.json) {
    TerminalStyle style = style_for(STDOUT_FILENO);
    style.every_case = arguments.verbose;
    const Language& language = bench.builder.languages().named(grade.language);
    print(grade_text(grade, next_steps(arguments, problem, grade, language), style));
  }
  write_report(arguments.reports.junit, [&] { return JunitReport().add(grade).xml(); });
  write_report(arguments.reports.html, [&] { return grade_html(grade); });
  report_to_github(grade);
  if (arguments.json) print(grade_json(grade));
  return grade;
}

template <ProblemSource source>
Exit judge_solution(const SubmitArguments& arguments) {
  SubmitRequest request = arguments.request;
  request.submission = arguments.submission();
  if (arguments.watch) {
    return on_each_save(arguments, [&](FileWatch& watch) {
      const Grade grade = submit_and_report(arguments, request, source, &watch);
      std::string& suspect = request.suspect_id;
      if (const CaseResult* failure = grade.first_failure()) suspect = failure->id;
      if (grade.verdict == Verdict::accepted) suspect.clear();
      return suspect.empty() ? "" : ", then " + printable_line(suspect) + " first";
    });
  }
  const Grade grade = submit_and_report(arguments, request, source);
  if (grade.verdict == Verdict::judge_error) return Exit::cannot_judge;
  const bool was_only_shown = grade.cases.empty() && !grade.unanswered.empty();
  return grade.verdict == Verdict::accepted || was_only_shown ? Exit::done : Exit::falls_short;
}

std::vector<Option> submit_options(SubmitArguments& given) {
  SubmitRequest& request = given.request;
  return with_judging_options(
      given,
      joined({
          {{"--case", "ID", "Run only this case", into(request.case_ids)},
           {"--samples", "", "Run only the samples", into(request.samples_only)},
           {"--all", "", "Go on in a group after a TLE", into(request.run_all)},
           {"--fail-fast", "", "Stop at the first failure", into(request.fail_fast)},
           debug_option(given.solution),
           {"--watch", "", "Judge again on each save, the last failing case first",
            into(given.watch)},
           {"--verbose", "", "Show every case's time, memory and stderr", into(given.verbose),
            "-v"}},
          building_options(given.solution),
          comparing_options(given.overrides),
          jury_options(given.overrides),
          {io_option(given.overrides), junit_option(given.reports), html_option(given.reports)},
      }));
}

}  // namespace

Command submit_command() {
  const auto given = std::make_shared<SubmitArguments>();
  return {.name = "submit",
          .operands = "[PROBLEM] FILE",
          .summary = "Grade a solution",
          .example = "judge submit grid-game mine.cpp",
          .options = submit_options(*given),
          .action = {given, judge_solution<named_problem>}};
}

Command test_command() {
  const auto given = std::make_shared<SubmitArguments>();
  return {.name = "test",
          .operands = "FILE",
          .summary = "Grade a solution on the samples that lie with it",
          .example = "judge test b.cpp",
          .options = joined({{tests_option(given->overrides)}, submit_options(*given)}),
          .action = {given, judge_solution<problem_of_samples>}};
}

}  // namespace judge
