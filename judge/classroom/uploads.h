#pragma once

// Decides which of one student's files count, and where each goes in the program. A student may
// upload several archives, loose files, and copies of either. This header is private to the module.

#include <string>
#include <vector>

#include "classroom/export_owners.h"
#include "classroom/inventory.h"
#include "classroom/students.h"

namespace judge {

// A student's note has these words if the program may need a source that was not picked.
constexpr std::string_view unpicked_helper_words = "--files leaves out";

struct StudentFile {
  const HandIn* found = nullptr;
  Attribution owner;
  // This is null if the file is not a source, or is not in the language asked for.
  const Language* language = nullptr;
  bool is_chosen = false;  // The file is a source for this problem.
  fs::path place;          // The file gets this path within the program.

  // Returns the student's archive that the file came in, or an empty path.
  fs::path archive() const;
};

struct StudentProgram {
  std::vector<StudentFile> files;  // No two files have the same place.
  std::vector<std::string> notes;  // These say what was left out.
  std::string doubt;               // If the files cannot be taken as one program, this says why.
};

// Returns the text of a chosen source or a header. It is empty for any other file, and for one that
// cannot be read, which is reported when the program is put together.
std::string text_of_source(const StudentFile& file);

// Returns the sources that are for this problem, from all of the student's uploads.
std::vector<StudentFile> picked_sources(std::vector<StudentFile> files, const StudentRules& rules);

// The program has no files if none of the student's is a source for this problem.
StudentProgram program_among(std::vector<StudentFile> files, const StudentRules& rules);

// Joins the names of the first few files, for a message.
std::string some_names(const std::vector<StudentFile>& files);

}  // namespace judge
