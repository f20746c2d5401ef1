#pragma once

// Turns a class's files into one submission for each student.

#include <optional>
#include <string>
#include <vector>

#include "classroom/roster.h"
#include "classroom/site.h"
#include "languages/catalog.h"

namespace judge {

struct StudentRules {
  std::vector<std::string> patterns;   // that pick this problem's sources; none: all do
  const Language* language = nullptr;  // null: by extension
  std::string entry;                   // the file to start in, if the user named one
  std::optional<Site> site;            // none: as the export's names show
};

// Makes one hand-in of each student's files: a folder of those that count, under the names that
// the student gave them. The roster must have been taken with `keeps_other_files`.
// Throws InputError if it is in doubt whose the files are.
void gather_by_student(Roster& roster, const StudentRules& rules, const Catalog& languages);

}  // namespace judge
