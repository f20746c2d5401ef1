#pragma once

// Turns a class's files into one submission for each student, for `grade --by-student`.
// export_owners.h says whose each file is, and uploads.h says which of a student's files count.
// picked_program.h adds the modules that they import.
// The files are then copied into a temporary folder, which is graded as one program.

#include <optional>
#include <string>
#include <vector>

#include "classroom/inventory.h"
#include "classroom/site.h"
#include "languages/catalog.h"

namespace judge {

struct StudentRules {
  std::vector<std::string> patterns;   // These pick this problem's sources. With none, all count.
  const Language* language = nullptr;  // If this is null, the extensions decide.
  std::string entry;                   // The program starts in this file, if the user named one.
  std::optional<Site> site;            // If it is unset, the export's names decide the site.
  bool needs_main = true;              // A function problem's solution needs none.
};

// Replaces the inventory's hand-ins with one for each student: a folder of the files that count,
// under the names that the student gave them. The inventory must have been taken with
// `keeps_other_files`. Throws InputError if it is unclear whose the files are.
void gather_by_student(Inventory& inventory, const StudentRules& rules, const Catalog& languages);

}  // namespace judge
