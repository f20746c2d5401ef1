#pragma once

#include <string>

#include "base/fingerprint.h"
#include "compile/builder.h"
#include "problem/problem.h"

namespace judge {

// A fingerprint of all in a problem that can change a verdict or a score, but for its limits. It
// does not depend on where the problem lies, nor on its statement, notes or known solutions.
std::string problem_version(const Problem& problem, const Catalog& languages);

// Adds a source as its compiler would get it, local headers included. Throws InputError.
void add_source(Fingerprint& fingerprint, const fs::path& path, const Language& language,
                const SourceAccess& access);

}  // namespace judge
