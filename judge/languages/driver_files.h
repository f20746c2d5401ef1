#pragma once

#include <string>

#include "languages/build_plan.h"

namespace judge {

// The file at `path` under resources/, to be put in a box under its own name.
NamedBlob resource_file(const fs::path& path);

// The result's type and then each parameter's, as a signature spells them. The parameter that is
// the answer has '=' in front, or ':' if it is cut to the result. A class has such a run of words
// for its constructor and for each method, each after a dot and its name: .Tally void int .total
// int
Words signature_types(const Function& function);

// Whether it only takes and returns scalars and arrays.
bool is_plain_function(const Function& function);

// As Rust and Go spell isValidBST: is_valid_bst, IsValidBST.
std::string snake_case(std::string_view name);
std::string capitalised(std::string name);

// The start of a compiled language's plan for a function: a source that builds as it stands is a
// program. Attempts to come have a file named judge_driver, whose errors mean that nothing fits.
// `names_main` only chooses whose errors are shown.
BuildPlan program_before_function(const BuildAttempt& program, const Language& language,
                                  const BuildGoal& goal, bool names_main);

// The command with `script` in place of the solution's own file.
Words run_through(const std::string& script, const Language& language, Words command);

// Has the attempt's files loaded by `command`, and run by `driver` if they hold the function.
void load_by(Words command, const std::string& driver, const Language& language,
             const BuildGoal& goal, BuildAttempt& attempt);

}  // namespace judge
