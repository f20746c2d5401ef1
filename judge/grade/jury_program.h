#pragma once

#include <memory>
#include <string>

#include "compile/builder.h"
#include "grade/failure.h"
#include "problem/problem.h"

namespace judge {

// Thrown when one of the problem's own programs is broken. In a grade this is JE.
class ProblemFault : public JudgeError {
 public:
  using JudgeError::JudgeError;
};

// One of the problem's own programs, built: a checker, an interactor, a validator or a generator.
struct JuryProgram {
  std::string title;  // "the checker problems/x/checker.cpp"
  Protocol protocol;
  Words own_arguments;
  std::optional<double> full_points;
  std::shared_ptr<const Program> program;
  RunLimits limits;
  std::string name;  // the name of its file or folder, without the extension

  // Returns a run with these arguments, followed by those that problem.yaml gives the program.
  RunSpec spec(Words arguments = {}) const;

  // Returns a complaint if the run passed a limit, was killed or died of an exception. Any other
  // exit status is for the protocol to read.
  std::optional<std::string> breakdown(const RunResult& run) const;

  // Returns "<title> <what>", and the end of what the program printed on stderr.
  std::string complaint(std::string_view what, const RunResult& run) const;
};

// `typed` is the function that the program defines under the typed protocol. Throws ProblemFault if
// it does not compile, and MissingToolchain.
JuryProgram build_jury_program(const Problem& problem, const ProblemProgram& file,
                               std::string_view role, Builder& builder,
                               const std::optional<Function>& typed = std::nullopt);

}  // namespace judge
