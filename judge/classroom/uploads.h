#pragma once

// Decides which of one student's files count, and where each goes. Private to this module.

#include <string>
#include <vector>

#include "classroom/export_owners.h"
#include "classroom/roster.h"
#include "classroom/students.h"

namespace judge {

struct StudentFile {
  const HandIn* found = nullptr;
  Attribution owner;
  const Language* language = nullptr;  // null if it is no source, or not in the language asked for
  bool is_chosen = false;              // a source of this problem
  fs::path place;                      // where it goes in the program

  // The archive of the student's that it came in; empty if none.
  fs::path archive() const;
};

struct StudentProgram {
  std::vector<StudentFile> files;  // each with a place of its own
  std::vector<std::string> notes;  // on what was left out
  std::string doubt;               // why the files cannot be taken as one program, if so
};

// Returns the text of a chosen source or a header. It is empty for any other file, and for one that
// cannot be read, which is reported when the program is put together.
std::string text_of_source(const StudentFile& file);

bool is_named_as_test(const fs::path& file);

// The sources of this problem, in every upload.
std::vector<StudentFile> picked_sources(std::vector<StudentFile> files, const StudentRules& rules);

// The program has no files if none of the student's is a source for this problem.
StudentProgram program_among(std::vector<StudentFile> files, const StudentRules& rules);

// Lists the first few.
std::string some_names(const std::vector<StudentFile>& files);

}  // namespace judge
