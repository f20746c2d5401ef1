#pragma once

// What the commands that run programs share: their common options, a builder and a progress line.

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "authoring/recipes.h"
#include "cli/command.h"
#include "cli/problem_options.h"
#include "grade/grade.h"
#include "grade/schedule.h"
#include "grade/settings.h"
#include "report/progress.h"

namespace judge {

// A command binds the fields that it offers, and the others keep their defaults.
struct JudgingArguments : Arguments {
  std::optional<std::int64_t> jobs;
  std::optional<Duration> time_limit;
  std::optional<Bytes> memory_limit;
  std::optional<Isolation> isolation;
  bool fresh = false;
  Submission solution;  // how solutions are built; its path is not set
  ProblemOverrides overrides;

  // Returns `solution` with the last operand as its path.
  Submission submission() const;

  void amend(Problem& problem) const;
};

Option isolation_option(JudgingArguments& arguments);
Option fresh_option(JudgingArguments& arguments);

// Returns `own`, followed by --json, --jobs, the limits and --isolation.
std::vector<Option> with_judging_options(JudgingArguments& arguments, std::vector<Option> own);

// Reads the problem that the user named, and prints its warnings. The warning that a group is empty
// is left out for the group that the command is about to fill.
Problem open_problem(const std::string& name, const std::string& group_to_fill = "");

// Warns if the problem has points and failing the new cases of `group` would cost none, or
// if each new case raises the best score.
void warn_of_new_cases_worth(const Problem& problem, const std::string& group);

// A problem that came with the judge is often read-only, and an upgrade replaces it. A command that
// changes a problem calls this to say how to get a copy. Throws InputError if it is read-only.
void advise_on_installed_problem(const fs::path& folder);

class Workbench {
 public:
  explicit Workbench(const JudgingArguments& arguments = {});

  // Makes the recipes' cases, and settles the limits, which may time the problem's solutions.
  // Prints the warnings that arise.
  void prepare(Problem& problem);

  // Opens the problem, prepares it, and changes it as the options say.
  Problem open(const std::string& name, const std::string& group_to_fill = "");

  // Erases the progress line. A process in the background then makes what would speed up the next
  // build, such as a precompiled header, so that no verdict has to wait for it.
  void finish();

  ProgressLine progress;  // erase it before printing
  Settings settings;
  Builder builder;
  // Of the recipes' cases, prepare() makes only these, and only so far.
  std::function<std::vector<const Case*>(const Problem&)> cases_to_make = all_cases;
  CaseNeed need = CaseNeed::bytes;

 private:
  JudgingArguments arguments_;
};

// Returns how the user calls the judge: "judge", or the script that started it.
std::string own_command();

}  // namespace judge
