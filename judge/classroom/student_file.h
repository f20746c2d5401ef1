#pragma once

// Describes one student's files, and the program that is made of them. This header is private to
// the module.

#include <algorithm>
#include <iterator>
#include <string>
#include <vector>

#include "classroom/export_owners.h"
#include "classroom/inventory.h"
#include "languages/catalog.h"

namespace judge {

struct StudentFile {
  const HandIn* found = nullptr;
  Attribution owner;
  // This is null if the file is not a source, or is not in the language asked for.
  const Language* language = nullptr;
  bool is_chosen = false;  // The file is a source for this problem.
  fs::path place;          // The file gets this path within the program.

  // Returns the student's archive that the file came in, or an empty path.
  fs::path archive() const;
  // A file that cannot be read gives no text. It is reported when the program is put together.
  std::string text() const;
};

using StudentFiles = std::vector<StudentFile>;

struct StudentProgram {
  std::vector<StudentFile> files;  // No two files have the same place.
  std::vector<std::string> notes;  // These say what was left out.
  std::string doubt;               // If the files cannot be taken as one program, this says why.
  std::string entry;               // This is set if a module could be taken for the start.
};

template <typename Test>
StudentFiles those_among(const StudentFiles& files, Test passes) {
  StudentFiles found;
  std::ranges::copy_if(files, std::back_inserter(found), passes);
  return found;
}

inline StudentFiles chosen_in(const StudentFiles& files) {
  return those_among(files, &StudentFile::is_chosen);
}

// Returns the text of a chosen source or a header. It is empty for any other file.
std::string text_of_source(const StudentFile& file);
std::string text_of_sources(const StudentFiles& files);

// Joins the names of the first few files, for a message.
std::string some_names(const std::vector<StudentFile>& files);

}  // namespace judge
