#pragma once

// Tells which submissions to several problems are by the same person. Canvas's user id is the same
// in every export, so it decides where there is one. Otherwise the name decides, and namesakes are
// kept apart by the site's id or by their folder. This header is private to the module.

#include <map>
#include <string>
#include <vector>

#include "classroom/upload_order.h"
#include "report/class_report.h"

namespace judge {

struct Person {
  std::string key;     // No two people have the same key.
  std::string name;    // The gradebook's row shows this name.
  UploadPlace upload;  // This places the submission among the person's others.
  // This is the name without its mark, if another row bears it and may be the same person's.
  std::string shared_name;
};

using People = std::map<std::string, Person>;  // The key is the submission's path.

// Returns the people behind each problem's results. Throws InputError if results that were graded
// file by file leave it unclear whose the files are.
std::vector<People> people_behind(const std::vector<const ClassReport*>& problems);

}  // namespace judge
