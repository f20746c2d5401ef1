#pragma once

// Finds a folder or an archive that was read as one student's but may hold several students, as a
// class's folder beside starter/ does. Private to this module.

#include <optional>
#include <string>
#include <vector>

#include "classroom/uploads.h"

namespace judge {

struct RivalParts {
  fs::path item;                   // the entry of the export
  std::vector<std::string> parts;  // two or more, each with a program of its own
};

// Takes the files of each student of the export.
std::optional<RivalParts> find_rival_parts(const std::vector<std::vector<StudentFile>>& students,
                                           const StudentRules& rules);

}  // namespace judge
