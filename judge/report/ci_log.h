#pragma once

#include <string>
#include <string_view>

namespace judge {

// CI servers obey commands that they find in a job's log: "::error::" at the start of a line, and
// "##[error]", "##vso[" and "##teamcity[" anywhere. This breaks each with a backslash, so that a
// submission's output cannot command the server.
std::string inert_in_logs(std::string_view text);

}  // namespace judge
