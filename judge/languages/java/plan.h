#pragma once

#include "languages/build_plan.h"

namespace judge {

// Among the built files: the source as it was compiled, less its package and with no class public.
// It is missing if the program starts in any but a top-level class's static main(String[]).
constexpr const char* portable_java_file = "judge_portable.txt";

// The entry's details are JudgeMain's arguments: the class's binary name; or "-call", that, the
// method's name, the signature's types and the method's own, each with the result first.
BuildPlan plan_java(const Toolchain& toolchain, const Source& source, const BuildGoal& goal);

}  // namespace judge
