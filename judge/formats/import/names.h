#pragma once

#include <set>
#include <string>

#include "problem/problem.h"

namespace judge {

// Hands out names that differ in more than letter case.
class UniqueNames {
 public:
  // Returns `wanted`, with a number after it if it is taken.
  std::string claim(const std::string& wanted);

 private:
  std::set<std::string> taken_;
};

// Renames the groups so that each name is a valid file name and they run in their present order. It
// also replaces each case's id with a name that is unique in its group; a case with no id gets its
// position.
void settle_names(Problem& problem);

}  // namespace judge
