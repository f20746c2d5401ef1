// Plans the build of a C++ source. For a function problem the first of these that compiles is used:
//
//   1. the source as written, followed by the driver;
//   2. the same after the site's prelude, which goes first if the source includes nothing;
//   3. the source alone, as a program, if it may have a main.
//
// If all fail, one more compile may follow, which only explains why.
#pragma once

#include <string>

#include "base/files.h"
#include "languages/build_plan.h"

namespace judge {

BuildPlan plan_cpp(const Toolchain& toolchain, const Source& source, const BuildGoal& goal);

// What the build that succeeded put around the source. Each part is empty if it was not used.
struct CppRecord {
  std::string library;
  std::string nodes;
  std::string driver;
};

// `built` is the program's folder, where those parts are kept.
CppRecord cpp_record_in(const fs::path& built);

}  // namespace judge
