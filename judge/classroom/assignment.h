#pragma once

#include "classroom/merge.h"
#include "report/gradebook.h"

namespace judge {

// The results of one or more problems, with a row for each person. The problems keep their order.
// Throws InputError if it is in doubt whose the submissions are.
Gradebook gradebook_of(const SavedRecords& saved);

// For each row, the name of a file of its own on any file system, with no extension.
std::vector<std::string> file_names_for(const Gradebook& book);

}  // namespace judge
