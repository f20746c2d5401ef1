#pragma once

#include <chrono>

#include "formats/icpc/package_files.h"

namespace judge::icpc {

// A compiler and an output validator get this long, unless problem.yaml says otherwise.
constexpr Duration usual_tool_time = std::chrono::seconds(60);

// This is what problem.yaml says about how to read the rest of the package.
struct Metadata {
  bool is_legacy = true;
  bool is_scored = false;
  bool is_interactive = false;
  bool is_multi_pass = false;
  bool gives_memory_limit = false;
  double time_safety_margin = 2;
  bool names_custom_validator = false;
  bool validator_gives_scores = false;
  bool lower_score_is_better = false;
  std::optional<YamlNode> validator_flags;
};

// Reads problem.yaml. It also sets the problem's title, statement, limits and constants.
Metadata read_metadata(PackageFiles& files, Problem& problem);

}  // namespace judge::icpc
