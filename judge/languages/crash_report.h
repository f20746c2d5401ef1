#pragma once

// Reads why a run died from what its runtime printed on stderr.

#include <optional>
#include <string>
#include <string_view>

#include "languages/language.h"

namespace judge {

struct CrashReport {
  std::string cause;
  std::string line;  // a line of the solution's file, or empty if that is not known
};

// Applies the language's `crash_cause` and `crash_line` patterns to stderr.
std::optional<CrashReport> read_crash_report(const Language& language, std::string_view errors);

// Puts into one line what libstdc++'s debug mode said was misused.
std::optional<std::string> library_misuse(std::string_view errors);

// Returns why the text cannot serve as one of a language's patterns, if it cannot.
std::optional<std::string> crash_pattern_fault(const std::string& pattern);

}  // namespace judge
