#pragma once

// The `languages` module knows how each language is built and run. It only makes plans, which
// `compile` carries out.
//
//   language.h, catalog.h   a Language is data, from resources/languages.yaml and the user's file
//   toolchain.h             finds a language's compiler or interpreter on this machine
//   build_plan.h            a BuildPlan is a list of ways to build one source, to be tried in order
//   skeleton.h, reading.h   write the code from which a solution starts
//
// A language that needs more than its entry has a folder here, such as cpp/. The folder holds its
// planner, its driver for function problems (see driver_files.h), and its templates.

#include "languages/build_plan.h"

namespace judge {

// Asks the language's own planner if it has one, and otherwise plans to run its usual commands.
BuildPlan plan_build(const Toolchain& toolchain, const Source& source, const BuildGoal& goal);

// Returns the folder here that holds the language's templates, by its source's extension, or "" if
// there is none.
std::string_view folder_of(const Language& language);

// Returns the values that a language's `driver` may have.
Words driver_names();

}  // namespace judge
