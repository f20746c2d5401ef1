#pragma once

// The checks behind `judge doctor`.

#include <optional>
#include <string>
#include <vector>

#include "compile/builder.h"

namespace judge {

struct Finding {
  std::string name;
  bool ok = false;
  std::string detail;  // what was found, or what is wrong and how to mend it
};

// Returns a finding for each mode of isolation that confines runs.
std::vector<Finding> examine_isolation();

// Returns a finding for each language, from its self-test.
std::vector<Finding> examine_languages(Builder& builder, int jobs);

}  // namespace judge
