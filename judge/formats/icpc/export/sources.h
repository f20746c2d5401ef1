#pragma once

#include "compile/builder.h"
#include "formats/icpc/export/package.h"

// Turns the problem's programs into files that another system's compiler can take as they are.
namespace judge::exporter {

// This is thrown with the reason why a program cannot go into the package.
class NotPortable : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// Returns the source, named `stem`, and then the local headers that it includes. Throws
// NotPortable.
Files portable_source(const Problem& problem, const fs::path& path, const Program& program,
                      const std::string& stem, Builder& builder);

// Adds to a C++ source what the judge put around it to build `program`. A function becomes a
// program through one of the mains in resources/cpp/, which reads the problem's parameters. Throws
// NotPortable.
Files cpp_as_built(Files files, const Problem& problem, const Program& program,
                   const std::string& main, Builder& builder);

// Spells a type as plain_form.h does, such as "{'i', 2}".
std::string plain_type(Type type);

// Returns the files of one of the problem's own programs. A typed one gains a main(). Throws
// NotPortable.
Files jury_program_files(const Problem& problem, const ProblemProgram& program,
                         const std::string& role, Builder& builder,
                         const std::optional<Function>& typed = {});

}  // namespace judge::exporter
