#pragma once

// Writes the JSON reports that docs/json.md describes. <nlohmann/json.hpp> is slow to compile, so
// this header only declares its type, and a file that builds JSON includes it itself.

#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>
#include <vector>

#include "problem/library_notes.h"
#include "problem/results.h"
#include "problem/run_counts.h"
#include "problem/value.h"

namespace judge {

using Json = nlohmann::ordered_json;

// Returns a vector of `convert(item)` for each item, which converts to a JSON array.
template <typename Range, typename Convert>
auto json_list(const Range& items, Convert convert) {
  std::vector<decltype(convert(*std::begin(items)))> list;
  list.reserve(std::size(items));
  for (const auto& item : items) list.push_back(convert(item));
  return list;
}

// Returns one line of valid UTF-8 that holds no command for a terminal or a CI server. A number
// that is not finite becomes a string.
std::string json_text(Json json);

// Returns the start of a report: its `format`, its `fields`, and the key of one last field. The
// caller writes that field's value and the closing brace, so a long value can be streamed.
std::string open_report(const Json& fields, const std::string& key);

Json json_of(const Value& value);
Json json_of(const Limits& limits);
Json json_of(const RunCounts& runs);
Json json_of(const Diagnostic& error);

// Each of these returns a whole report, which ends with a newline.
std::string report_json(const Json& fields);
std::string grade_json(const Grade& grade);
std::string grade_json(const Grade& grade, const Json& last_fields);
std::string verification_json(const std::vector<Verification>& all,
                              const std::optional<Diagnostic>& error = {},
                              const RunCounts& runs = {}, const LibraryNotes& notes = {});
std::string error_json(const Diagnostic& error);

}  // namespace judge
