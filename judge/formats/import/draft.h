#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/names.h"
#include "problem/problem.h"

namespace judge {

// A Draft is a problem that has been read from another format, and is not yet written.
struct Draft {
  std::string format;  // This is the format's name in the JSON report.
  // Its programs' paths are names among `files`. Its groups may have any names, in any order.
  Problem problem;
  std::vector<NamedBlob> files;
  UniqueNames file_names;
  std::vector<std::string> omissions;  // Each is a sentence on what could not be carried over.

  bool lacks_answers = false;  // It has recipes, or cases that its reference must answer.

  // Adds the case to the group of that name, which is made if it is new.
  void add_case(const std::string& group, Case test);

  // Adds a file and returns its name, which has a number added if `name` is taken.
  fs::path add_file(const fs::path& name, Blob content);

  // Makes solutions read and write these files, or notes that they cannot. "stdin" and "stdout"
  // mean no file.
  void use_files(const std::string& input, const std::string& output, bool is_interactive);

  void omit(std::string sentence);
  // Adds the omission "what: a, b, c and 7 more", unless there are no names.
  void omit_all(std::string_view what, std::vector<std::string> names);
};

// A solution goes in this folder if `verify` cannot expect a verdict of it.
inline constexpr std::string_view unjudged_folder = "unjudged";

// Formats an example of an interactive problem as a section of a statement.
std::string dialogue_section(std::string_view read, std::string_view written);

// Returns a short name of lower-case letters, digits and dashes, whatever the title holds.
std::string slug_of(std::string_view title);

}  // namespace judge
