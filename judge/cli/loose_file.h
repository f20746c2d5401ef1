#pragma once

#include "cli/command.h"
#include "formats/loose/loose.h"

namespace judge {

// The last operand as a problem of its own.
struct LooseFile {
  SampleSearch samples;
  Problem problem;

  // With its samples, if it has any, and as the options amend it. Throws InputError.
  LooseFile(const Arguments& arguments, const Catalog& languages);

  // Says on stderr where they are. Throws InputError if there are none.
  void announce_samples() const;

  std::vector<fs::path> files_to_watch() const;

 private:
  fs::path source_;
};

// The problem folder that the user is in, or else that holds the last operand. None under --tests.
std::optional<fs::path> problem_around_file(const Arguments& arguments);

// For `test` in a problem's folder, where the problem's cases are run and these samples are not.
void warn_of_samples_beside(const fs::path& source, const Catalog& languages);

}  // namespace judge
