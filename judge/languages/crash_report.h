#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "languages/language.h"

namespace judge {

struct CrashReport {
  std::string cause;
  std::string line;  // in the solution's file; empty if not known
};

// What the language's runtime said on stderr as a run died, by its `crash_cause` and `crash_line`.
std::optional<CrashReport> read_crash_report(const Language& language, std::string_view errors);

// What libstdc++'s debug mode said was misused, in one line.
std::optional<std::string> library_misuse(std::string_view errors);

// Why the text cannot be one of those patterns, if it cannot.
std::optional<std::string> crash_pattern_fault(const std::string& pattern);

}  // namespace judge
