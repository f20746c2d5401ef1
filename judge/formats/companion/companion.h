#pragma once

// Competitive Companion is a browser extension that posts a problem's limits and samples as JSON to
// a port on this machine. This header reads that JSON, and listener.h receives it.

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "formats/import/draft.h"

namespace judge {

// A batch is the problems that one click sends: a whole contest, or a single problem.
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

// Whether the text begins as a JSON object does, or a list of objects. TopCoder's {"a", "b"} does
// not.
bool looks_like_json(std::string_view text);

// Reads one object, a list of them, or one after another. The result is never empty. Throws
// InputError.
std::vector<CompanionTask> read_companion(const std::string& label, const std::string& text);

}  // namespace judge
