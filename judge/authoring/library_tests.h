#pragma once

// Finds a library's test files for `verify --bank`, and the problem that each of them names.
// No problem is loaded here, so the size of the bank costs nothing.

#include <map>
#include <vector>

#include "grade/verify/verify.h"
#include "problem/library_notes.h"

namespace judge {

class LibraryTests {
 public:
  // Each test is built as `like` says, whose path is not used. The builder must outlive this
  // object. Throws InputError if the bank has no problem.
  LibraryTests(const fs::path& bank, Submission like, Builder& builder);

  // Adds the file, or the files below the folder. Returns whether any of them is a test file.
  bool add(const fs::path& path);

  // Whether the path lies in the bank, and `root` lies around the bank and so does not mean it.
  bool is_only_in_bank(const fs::path& path, const fs::path& root) const;

  // The key is the problem's folder.
  std::map<fs::path, std::vector<LibraryTest>> by_problem;
  LibraryNotes notes;

 private:
  bool add_below(const fs::path& path, const fs::path& root);
  bool add_file(const fs::path& file, const fs::path& root);

  fs::path bank_;
  Submission like_;
  Builder& builder_;
  std::multimap<std::string, fs::path> problems_;  // The key is the problem's name.
  std::map<fs::path, bool> is_test_;  // This has each file that was read, in its real folder.
};

}  // namespace judge
