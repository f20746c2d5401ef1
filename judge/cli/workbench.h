#pragma once

#include <string>
#include <vector>

#include "cli/command.h"
#include "grade/grade.h"
#include "grade/settings.h"
#include "report/progress.h"

namespace judge {

Option json_option();

// For the commands that remember runs.
Option fresh_option();

// `own`, then the options that a Workbench reads, and --json.
std::vector<Option> with_judging_options(std::vector<Option> own);

// Reads the problem that the user named, and prints its warnings, less that the group which is
// about to be filled is empty.
Problem open_problem(const std::string& name, const std::string& group_to_fill = "");

// For a command that changes a problem. One that came with the judge is often read-only, and an
// upgrade replaces it, so this says how to get a copy. Throws InputError if it is read-only.
void advise_on_installed_problem(const fs::path& folder);

// What a command that runs programs works with, set up from the shared options.
class Workbench {
 public:
  // `arguments` must outlive it.
  explicit Workbench(const Arguments& arguments);

  // Makes the recipes' cases, and settles the limits, which may time the problem's solutions.
  // Prints what that warns of.
  void prepare(Problem& problem);

  // Opens the problem, prepares it, and changes it as the options say.
  Problem open(const std::string& name, const std::string& group_to_fill = "");

  // Erases the progress line. Leaves what would speed up the next build, such as a precompiled
  // header, to a process in the background, so that it is in no verdict's way.
  void finish();

  ProgressLine progress;  // erase it before printing
  Settings settings;
  Builder builder;

 private:
  const Arguments& arguments_;
};

// The shared options as the user gave them, for a command that we suggest: " --time-limit 1s".
std::string repeated_options(const Arguments& arguments, const std::vector<std::string>& more = {});

// How the user calls the judge: "judge", or the script that started it.
std::string own_command();

}  // namespace judge
