#pragma once

#include <memory>
#include <string>

#include "compile/builder.h"
#include "grade/failure.h"
#include "problem/problem.h"

namespace judge {

// One of the problem's own programs is broken. In a grade this is JE.
class ProblemFault : public JudgeError {
 public:
  using JudgeError::JudgeError;
};

// One of the problem's own programs, built: a checker, interactor, validator or generator.
struct Official {
  std::string title;  // "the checker problems/x/checker.cpp"
  Protocol protocol;
  Words own_arguments;
  std::optional<double> full_points;
  std::shared_ptr<const Program> program;
  RunLimits limits;
  std::string name;  // its file's or folder's, less the extension

  // The arguments that problem.yaml gives it follow these.
  RunSpec spec(Words arguments = {}) const;

  // Says so if the run passed a limit or was killed. Its exit status is for the protocol to read.
  std::optional<std::string> breakdown(const RunResult& run) const;

  // "<title> <what>", and the end of what it printed on stderr.
  std::string complaint(std::string_view what, const RunResult& run) const;
};

// `typed` is the function that it has under the typed protocol. Throws ProblemFault if it does
// not compile, and MissingToolchain.
Official build_official(const Problem& problem, const ProblemProgram& file, std::string_view role,
                        Builder& builder, const std::optional<Function>& typed = std::nullopt);

}  // namespace judge
