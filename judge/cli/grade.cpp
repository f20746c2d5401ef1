#include <fmt/format.h>

#include <algorithm>

#include <nlohmann/json.hpp>
#include "classroom/grade_class.h"
#include "classroom/merge.h"
#include "cli/class_output.h"
#include "cli/commands.h"
#include "cli/console.h"
#include "cli/problem_options.h"
#include "cli/report_files.h"
#include "cli/solution_options.h"
#include "cli/workbench.h"
#include "report/terminal.h"

namespace judge {
namespace {

struct GradeArguments : JudgingArguments {
  ClassRequest request;
  ReportFiles reports;
};

ClassRequest class_request(const GradeArguments& arguments) {
  ClassRequest request = arguments.request;
  for (const GivenOption& option : arguments.given) {
    if (!request.by_student && is_among(option.name, "--files --entry --site")) {
      throw InputError(option.name + " is about each student's files; give --by-student too");
    }
  }
  request.paths.assign(arguments.operands.begin() + 1, arguments.operands.end());
  request.each = arguments.solution;
  return request;
}

// Returns what the judge failed to do, or nothing.
std::string judges_shortfall(const ClassReport& all) {
  const auto pending = std::ranges::find(all.ungraded, Ungraded::Kind::pending, &Ungraded::kind);
  if (pending != all.ungraded.end()) return pending->path + " was not graded: " + pending->reason;
  if (!all.verdicts.contains(Verdict::judge_error)) return "";
  std::string cause;
  all.for_each([&](const Grade& grade) {
    if (grade.verdict != Verdict::judge_error || !cause.empty()) return;
    const CaseResult* failure = grade.first_failure();
    cause =
        grade.submission + " has JE: " + (failure != nullptr ? failure->message : grade.message);
  });
  return cause;
}

Exit run_grade(const GradeArguments& arguments) {
  const ClassRequest request = class_request(arguments);
  Workbench bench(arguments);
  bench.need = CaseNeed::digests;
  Problem problem = bench.open(arguments.operands.front());
  const ClassRun run = grade_class(problem, request, bench.builder, bench.settings);
  const ClassReport all = gather_results({run.record});
  bench.finish();

  std::vector<std::string> notes;
  if (run.reused > 0) notes.push_back(fmt::format("({} unchanged)", run.reused));
  if (request.shard.count > 1)
    notes.push_back(fmt::format("shard {}/{}", request.shard.index, request.shard.count));
  const RunCounts runs = bench.settings.memory->counts();
  Json json{{"graded", run.graded}, {"reused", run.reused}, {"runs", json_of(runs)}};
  const std::string shortfall = judges_shortfall(all);
  if (!shortfall.empty()) json["error"]["message"] = shortfall;
  output_class(arguments.reports, arguments.json, all, notes, json);
  if (!arguments.json) print_aside(remembered_runs_text(runs));
  print_warnings(run.warnings);
  if (shortfall.empty()) return all.missed() > 0 ? Exit::falls_short : Exit::done;
  print_aside("judge: " + describe({.message = shortfall}) + "\n");
  return Exit::cannot_judge;
}

}  // namespace

Command grade_command() {
  const auto given = std::make_shared<GradeArguments>();
  ClassRequest& request = given->request;
  Submission& each = given->solution;
  return {
      .name = "grade",
      .operands = "PROBLEM PATH...",
      .summary = "Grade a class's submissions, from files, folders or a .zip, resumably",
      .example = "judge grade grid-game submissions.zip --out results --csv marks.csv",
      .options = with_judging_options(
          *given,
          joined(
              {{
                   required({"--out", "DIR",
                             "Where results are kept; those still current are not redone",
                             into(request.out)}),
                   {"--by-student", "",
                    "Each student's folder, archive or uploads are one submission",
                    into(request.by_student)},
                   {"--site", "NAME", "What made the export: moodle, canvas, github or plain",
                    into(request.site, parse_site)},
                   {"--files", "GLOB", "Which of a student's sources are for this problem",
                    into(request.patterns)},
                   entry_option(each),
                   {"--shard", "I/N", "Grade only part I of N, counting from 0",
                    into(request.shard, parse_shard)},
                   {"--all", "", "Go on in a group after a TLE", into(request.run_all)},
                   fresh_option(*given),
                   with_help(language_option(each), "The language of every submission"),
                   calling_option(each),
                   {"--encoding", "NAME", "The code page of the names in a .zip, such as CP932",
                    into(request.encoding)},
                   with_help(include_option(each), "A folder of headers that the course provides"),
                   csv_option(given->reports),
                   junit_option(given->reports),
                   html_option(given->reports),
               },
               compiler_options(each),
               comparing_options(given->overrides)})),
      .action = {given, run_grade}};
}

}  // namespace judge
