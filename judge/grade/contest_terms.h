#pragma once

// What Problem::terms change in how a program is built.

#include <string>

#include "compile/builder.h"
#include "problem/problem.h"

namespace judge {

// As language_of_program(). With a contest's own toolchains, .C is C++.
const Language* language_under_terms(const Problem& problem, const fs::path& program,
                                     const Catalog& languages);

// With those, a solution in Python runs under PyPy, if that is here and can take it.
const Language& runtime_under_terms(const Problem& problem, const fs::path& solution,
                                    const Language& language, const SourceAccess& access,
                                    Builder& builder);

// As Builder::build_file(). With those, C++ is gnu++23 unless the user or the compiler objects.
Build build_under_terms(const Problem& problem, const fs::path& program, const Language& language,
                        const SourceAccess& access, BuildGoal goal, Builder& builder);

// Why a solution is not even built, for its language or its size; empty if it is.
std::string breach_of_terms(const Problem& problem, const fs::path& solution,
                            const Language& language);

}  // namespace judge
