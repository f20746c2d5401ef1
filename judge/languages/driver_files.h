#pragma once

// Helpers that the languages' build plans share. A driver is code that the judge adds to a solution
// of a function problem. It reads the arguments, calls the function, and writes the result.

#include <string>

#include "languages/build_plan.h"

namespace judge {

// Returns the file at `path` under resources/, to be put in a box under its own name.
NamedBlob resource_file(const fs::path& path);

// Spells the signature as words for a driver: the result's type, and then each parameter's. The
// parameter that is the answer has '=' in front, or ':' if it is cut to the result. A class has
// such words for its constructor and for each method, each after a dot and the name, as in `.Tally
// void int .total int`.
Words signature_types(const Function& function);

// Whether the function only takes and returns scalars and arrays.
bool is_plain_function(const Function& function);

// These spell isValidBST as Rust and Go do: is_valid_bst and IsValidBST.
std::string snake_case(std::string_view name);
std::string capitalised(std::string name);

// Starts a compiled language's plan for a function problem. Its first attempt builds the source as
// it stands, as a program. The caller adds attempts with a file named judge_driver, in which an
// error means that no function fits. `names_main` only chooses whose errors are shown.
BuildPlan program_before_function(const BuildAttempt& program, const Language& language,
                                  const BuildGoal& goal, bool names_main);

// Returns the command with `script` in place of the solution's own file.
Words run_through(const std::string& script, const Language& language, Words command);

// Makes the attempt load its files with `command` in place of compiling them. If they hold the
// function, `driver` runs them.
void load_by(Words command, const std::string& driver, const Language& language,
             const BuildGoal& goal, BuildAttempt& attempt);

}  // namespace judge
