#pragma once

// A source file that is judged without a problem folder, on the samples that lie with it.

#include "cli/workbench.h"
#include "formats/loose/loose.h"

namespace judge {

struct LooseFile {
  SampleSearch samples;
  Problem problem;

  // Makes a problem of the last operand and its samples, as the options say. Throws InputError.
  LooseFile(const JudgingArguments& arguments, const Catalog& languages);

  // Says on stderr where the samples are. Throws InputError if there are none.
  void announce_samples() const;

  std::vector<fs::path> files_to_watch() const;

 private:
  fs::path source_;
};

// Returns the problem folder that the user is in, or else the one that holds the last operand.
// There is none under --tests.
std::optional<fs::path> problem_around_file(const JudgingArguments& arguments);

}  // namespace judge
