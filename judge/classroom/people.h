#pragma once

// Tells which submissions to several problems are by the same person. Private to this module.

#include <map>
#include <string>
#include <vector>

#include "report/class_report.h"

namespace judge {

struct Person {
  std::string key;   // no two people have the same
  std::string name;  // as their row shows it
};

using People = std::map<std::string, Person>;  // by the submission's path

// Returns the people behind each problem's results. Throws InputError if results that were graded
// file by file leave it in doubt whose the files are.
std::vector<People> people_behind(const std::vector<const ClassReport*>& problems);

}  // namespace judge
