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

ClassRequest class_request(const Arguments& arguments) {
  for (const std::string option : {"--files", "--entry", "--site"}) {
    if (arguments.has(option) && !arguments.has("--by-student")) {
      throw InputError(option + " is about each student's files; give --by-student too");
    }
  }
  return {.paths = {arguments.operands.begin() + 1, arguments.operands.end()},
          .out = arguments.text("--out"),
          .shard = parse_shard(arguments.text("--shard", "0/1")),
          .each = submission_in(arguments),
          .by_student = arguments.has("--by-student"),
          .site = arguments.has("--site") ? std::optional(parse_site(arguments.text("--site")))
                                          : std::nullopt,
          .patterns = arguments.all("--files"),
          .run_all = arguments.has("--all"),
          .encoding = arguments.text("--encoding")};
}

// What the judge failed at, if anything.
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

Exit run_grade(const Arguments& arguments) {
  const ClassRequest request = class_request(arguments);
  Workbench bench(arguments);
  Problem problem = bench.open(arguments.operands.front());
  const ClassRun run = grade_class(problem, request, bench.builder, bench.settings);
  const ClassReport all = gather_results({run.record});
  bench.finish();

  std::vector<std::string> notes;
  if (run.reused > 0) notes.push_back(fmt::format("({} unchanged)", run.reused));
  if (request.shard.count > 1) notes.push_back("shard " + arguments.text("--shard"));
  const RunCounts runs = bench.settings.memory->counts();
  Json json{{"graded", run.graded}, {"reused", run.reused}, {"runs", json_of(runs)}};
  const std::string shortfall = judges_shortfall(all);
  if (!shortfall.empty()) json["error"]["message"] = shortfall;
  output_class(arguments, all, notes, json);
  if (!arguments.has("--json")) print_aside(remembered_runs_text(runs));
  print_warnings(run.warnings);
  if (shortfall.empty()) return all.missed() > 0 ? Exit::falls_short : Exit::done;
  print_aside("judge: " + describe({.message = shortfall}) + "\n");
  return Exit::cannot_judge;
}

}  // namespace

Command grade_command() {
  return {
      .name = "grade",
      .operands = "PROBLEM PATH...",
      .summary = "Grade a class's submissions, from files, folders or a .zip, resumably",
      .example = "judge grade grid-game submissions.zip --out results --csv marks.csv",
      .options = with_judging_options(joined(
          {{
               {.name = "--out",
                .value = "DIR",
                .help = "Where results are kept; those still current are not redone",
                .required = true},
               {"--by-student", "", "Each student's folder, archive or uploads are one submission"},
               {"--site", "NAME", "What made the export: moodle, canvas, github or plain"},
               {.name = "--files",
                .value = "GLOB",
                .help = "Which of a student's sources are for this problem",
                .repeats = true},
               entry_option(),
               {"--shard", "I/N", "Grade only part I of N, counting from 0"},
               {"--all", "", "Go on in a group after a TLE"},
               fresh_option(),
               {"--language", "L", "The language of every submission"},
               calling_option(),
               {"--encoding", "NAME", "The code page of the names in a .zip, such as CP932"},
               {.name = "--include",
                .value = "DIR",
                .help = "A folder of headers that the course provides",
                .repeats = true},
               csv_option(),
               junit_option(),
               html_option(),
           },
           compiler_options(),
           comparing_options()})),
      .run = run_grade};
}

}  // namespace judge
