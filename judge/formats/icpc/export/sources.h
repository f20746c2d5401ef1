#pragma once

#include "compile/builder.h"
#include "formats/icpc/export/draft.h"

// The problem's programs as files that another system's compiler can take as they are.
namespace judge::exporter {

// Why a program cannot go into the package.
class NotPortable : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// The source, named `stem`, and then the local headers that it includes. Throws NotPortable.
Files portable_source(const Problem& problem, const fs::path& path, const Program& program,
                      const std::string& stem);

// A C++ source with what the judge put around it to build `program`. A function is made a program
// by one of the mains in resources/cpp/, which reads the problem's parameters. Throws NotPortable.
Files cpp_as_built(Files files, const Problem& problem, const Program& program,
                   const std::string& main, Builder& builder);

// As plain_form.h has a type: "{'i', 2}".
std::string plain_type(Type type);

// One of the problem's own programs, with a main if it is `typed`. Throws NotPortable.
Files official_files(const Problem& problem, const ProblemProgram& program, const std::string& role,
                     Builder& builder, const std::optional<Function>& typed = {});

}  // namespace judge::exporter
