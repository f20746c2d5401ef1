#pragma once

#include <string>
#include <vector>

#include "base/staged_path.h"
#include "formats/import/draft.h"
#include "formats/import/import.h"

namespace judge {

// Throws InputError if `folder` is a file or a problem, since it could then be neither a new
// problem nor the folder of several.
void require_room_for_problems(const fs::path& folder);

// Writes a draft near its destination, and checks that it loads. Unless it is published, it is
// removed again.
class StagedProblem {
 public:
  StagedProblem(Draft draft, const fs::path& folder, const CaseAnswerer& answer_cases = {});

  Imported publish();

 private:
  void write(Draft& draft) const;
  void check_loads();

  Imported imported_;
  StagedPath stage_;
  const fs::path& staged_ = stage_.path();
};

}  // namespace judge
