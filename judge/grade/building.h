#pragma once

// Applies a problem's BuildSettings to one program: which language it is in, which files it may
// reach, and which flags it gets.

#include <optional>
#include <string>

#include "compile/builder.h"
#include "problem/problem.h"

namespace judge {

// The language of a file, or the one language of a folder's sources. None if there is no such.
std::optional<Language> language_under(const Toolchains& toolchains, const fs::path& program,
                                       const Catalog& languages);

// The language that stands in for the solution's own in this problem, or else that one.
Language runtime_for(const Problem& problem, const fs::path& solution, const Language& language,
                     const SourceAccess& access, Builder& builder);

// What a generator, validator, checker or interactor of the problem may reach.
SourceAccess access_for_own_program(const Problem& problem);
SourceAccess access_for_own_program(const Problem& problem, const ProblemProgram& program);

// Opens to a program the headers that only those which ship with the problem may use.
void add_shared_headers(const Problem& problem, SourceAccess& access);

// The problem's files that a solution may not reach, wherever it lies. One that ships with the
// problem is kept only from the other solutions.
std::vector<fs::path> closed_to_solutions(const Problem& problem, bool ships_with_it);

// As Builder::build_file(), with the flags and limits that the problem adds.
Build build_under(const Problem& problem, const Toolchains& toolchains, const fs::path& program,
                  const Language& language, const SourceAccess& access, BuildGoal goal,
                  Builder& builder);

// The folder whose files are laid over a solution in this language; empty if there is none.
fs::path overlay_for(const Problem& problem, const Language& language);

// Why a solution is not even built, for its language or its size; empty if it is.
std::string refusal_of(const Problem& problem, const fs::path& solution, const Language& language);

}  // namespace judge
