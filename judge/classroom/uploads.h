#pragma once

// Decides which of one student's files count, and where each goes in the program. A student may
// upload several archives, loose files, and copies of either. This header is private to the module.

#include <vector>

#include "classroom/student_file.h"
#include "classroom/students.h"

namespace judge {

// Returns the sources that are for this problem, from all of the student's uploads.
std::vector<StudentFile> picked_sources(std::vector<StudentFile> files, const StudentRules& rules);

// The program has no files if none of the student's is a source for this problem.
StudentProgram program_among(std::vector<StudentFile> files, const StudentRules& rules);

}  // namespace judge
