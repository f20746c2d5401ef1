#pragma once

// Joins the saved results of an assignment's problems into one gradebook.

#include "classroom/merge.h"
#include "report/gradebook.h"

namespace judge {

// Returns a row for each person, and a column for each problem in the order given. Throws
// InputError if it is unclear whose the submissions are.
Gradebook gradebook_of(const SavedRecords& saved);

// Returns a file name for each row, with no extension. The names are valid and distinct on any file
// system, even one that ignores case.
std::vector<std::string> file_names_for(const Gradebook& book);

}  // namespace judge
