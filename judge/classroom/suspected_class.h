#pragma once

// Finds a folder or an archive that was read as one student's but may hold several students, as a
// class's folder beside starter/ does. `grade` then stops and asks for --site, since it would
// otherwise give a whole class one row. This header is private to the module.

#include <optional>
#include <string>
#include <vector>

#include "classroom/uploads.h"

namespace judge {

struct SuspectedClass {
  fs::path item;     // This entry of the export is under suspicion.
  std::string sign;  // This says why, as in "ann and bob each have a program".
};

// `students` has one list of files for each student of the export.
std::optional<SuspectedClass> find_suspected_class(
    const std::vector<std::vector<StudentFile>>& students, const StudentRules& rules);

}  // namespace judge
