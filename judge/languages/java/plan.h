#pragma once

#include "languages/build_plan.h"

namespace judge {

// This is among the built files. It holds the source as it was compiled, without its package and
// with no class public. It is missing unless the program starts in a top-level class's static
// main(String[]).
constexpr const char* portable_java_file = "judge_portable.txt";

// The entry's details are JudgeMain's arguments. For a program, that is the class's binary name.
// For a function, they are "-call", the class's binary name, the method's name, the signature's
// types and the method's own types, each with the result first.
BuildPlan plan_java(const Toolchain& toolchain, const Source& source, const BuildGoal& goal);

}  // namespace judge
