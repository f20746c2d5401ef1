#pragma once

#include <map>

#include "formats/icpc/export/package.h"
#include "problem/input/table.h"

namespace judge::exporter {

using CaseList = std::vector<const Case*>;

// The format orders names as text, so this puts a number, padded to the width of `count`, before
// the name.
std::string numbered(std::size_t index, std::size_t count, std::string_view name);

// Returns each group's cases for data/secret. A sample is there too if a score depends on it.
std::vector<CaseList> secret_cases(const Problem& problem);
CaseList shown_cases(const Problem& problem);

// Spells each double as a contest's validator demands, so 1e3 becomes 1000 and .50 becomes 0.50.
// Returns whether any has changed.
bool respell_doubles(Table& table);

// Takes stray blanks and loose spellings out of the inputs that a layout describes, since the
// package's validator refuses them. Returns a note for each change to a case.
std::vector<Diagnostic> make_inputs_strict(Problem& problem);

// Writes each case once, and links to it from wherever else it is needed.
class CaseFiles {
 public:
  explicit CaseFiles(const Package& package) : package_(package) {}

  // Both functions throw InputError if the plain form cannot hold a case.
  void write(const fs::path& folder, const CaseList& cases);
  // Writes each case in a folder of its own, and returns those folders.
  std::vector<fs::path> write_apart(const fs::path& folder, const CaseList& cases);

 private:
  void write_case(const std::string& stem, const Case& test);

  const Package& package_;
  std::map<const Case*, std::string> stems_;  // Each case was first written at this path.
};

// Writes an interactive problem's samples as dialogues, with no input. Returns whether there are
// any.
bool write_dialogues(const Package& package);

}  // namespace judge::exporter
