#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "formats/import/draft.h"

namespace judge {

// The problems of one click: a contest's, or a single one.
struct Batch {
  std::string id;
  std::size_t size = 1;
};

struct CompanionTask {
  Draft draft;
  Batch batch;
  bool is_interactive = false;
  // cph adds these paths when it saves a problem.
  std::string source_path;
  std::string checker_path;
};

// Whether it begins as an object does, or a list of objects. TopCoder's {"a", "b"} does not.
bool looks_like_json(std::string_view text);

// Reads what Competitive Companion sends: one object, a list, or one after another. Never empty.
// Throws InputError.
std::vector<CompanionTask> read_companion(const std::string& label, const std::string& text);

}  // namespace judge
