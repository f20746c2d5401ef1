#pragma once

// Reports as docs/json.md has them. A file that builds one includes <nlohmann/json.hpp> itself,
// since that is slow to compile.

#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>
#include <vector>

#include "problem/results.h"
#include "problem/run_counts.h"
#include "problem/value.h"

namespace judge {

using Json = nlohmann::ordered_json;

// What `convert` makes of each item.
template <typename Range, typename Convert>
auto json_list(const Range& items, Convert convert) {
  std::vector<decltype(convert(*std::begin(items)))> list;
  list.reserve(std::size(items));
  for (const auto& item : items) list.push_back(convert(item));
  return list;
}

// One line of valid UTF-8, which steers no terminal and no CI server. A number that is not finite
// becomes a string.
std::string json_text(Json json);

// An object's `format` and `fields`, and the key of a last field. The caller writes on.
std::string open_report(const Json& fields, const std::string& key);

Json json_of(const Value& value);
Json json_of(const Limits& limits);
Json json_of(const RunCounts& runs);
Json json_of(const Diagnostic& error);

// Whole reports, each ending in a newline.
std::string report_json(const Json& fields);
std::string grade_json(const Grade& grade);
std::string grade_json(const Grade& grade, const Json& last_fields);
std::string verification_json(const std::vector<Verification>& all,
                              const std::optional<Diagnostic>& error = {},
                              const RunCounts& runs = {});
std::string error_json(const Diagnostic& error);

}  // namespace judge
