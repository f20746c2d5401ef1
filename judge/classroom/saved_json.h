#pragma once

// Has the JSON helpers that saved grades and shard records share. This header is private to the
// module.

#include <functional>
#include <nlohmann/json.hpp>

#include "base/files.h"
#include "problem/display.h"
#include "problem/limits.h"
#include "report/json.h"

namespace judge {

// Parses a file that `grade` wrote, and hands it to `read`. Throws InputError if it is missing,
// of a later format, or not what `read` expects.
void read_saved_json(const fs::path& file, const std::function<void(const Json&)>& read);

Json saved_field(const Field& field);
std::vector<Field> load_fields(const Json& json);

Duration saved_duration(const Json& milliseconds);
Limits saved_limits(const Json& limits);

}  // namespace judge
