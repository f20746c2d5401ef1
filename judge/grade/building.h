#pragma once

// Applies a problem's BuildSettings to one program: which language it is in, which files it may
// reach, and which flags it gets.

#include <optional>
#include <string>

#include "compile/builder.h"
#include "problem/problem.h"

namespace judge {

// Returns the language of a file, or the one language of a folder's sources, if there is one.
std::optional<Language> language_under(const Toolchains& toolchains, const fs::path& program,
                                       const Catalog& languages);

// Returns the language that runs the solution in this problem. That is its own, unless the problem
// has another stand in for it, as PyPy may for Python.
Language runtime_for(const Problem& problem, const fs::path& solution, const Language& language,
                     const SourceAccess& access, Builder& builder);

// Returns what a generator, validator, checker or interactor of the problem may reach.
SourceAccess access_for_own_program(const Problem& problem);
SourceAccess access_for_own_program(const Problem& problem, const ProblemProgram& program);

// Opens to a program the headers that only those which ship with the problem may use.
void add_shared_headers(const Problem& problem, SourceAccess& access);

// Returns the problem's files that a solution may not reach, wherever the solution lies. One that
// ships with the problem is kept only from the other solutions.
std::vector<fs::path> closed_to_solutions(const Problem& problem, bool ships_with_it);

// Calls Builder::build_file() with the flags and limits that the problem adds.
Build build_under(const Problem& problem, const Toolchains& toolchains, const fs::path& program,
                  const Language& language, const SourceAccess& access, BuildGoal goal,
                  Builder& builder);

// Returns the folder whose files are laid over a solution in this language, or an empty path.
fs::path overlay_for(const Problem& problem, const Language& language);

// Returns why the problem refuses a solution for its language or its size, or "" if it does not.
std::string refusal_of(const Problem& problem, const fs::path& solution, const Language& language);

}  // namespace judge
