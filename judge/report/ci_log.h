#pragma once

#include <string>
#include <string_view>

namespace judge {

// CI servers obey commands that they find in a job's log: "::error::" at the start of a line,
// "##[error]", "##vso[" and "##teamcity[" anywhere. This breaks each with a backslash.
std::string inert_in_logs(std::string_view text);

// Whether the text begins with one of the commands that may stand anywhere in a line.
bool begins_hash_command(std::string_view text);

}  // namespace judge
