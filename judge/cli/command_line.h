#pragma once

// The entry to the command line, which main() calls. command.h has an overview of the module.

#include <string>
#include <vector>

#include "base/error.h"
#include "cli/command.h"

namespace judge {

// Runs the command that `words` name, and turns whatever goes wrong into a message and a status.
Exit run_command_line(const std::vector<std::string>& words);

// Prints the faults on stderr. With `as_json`, the first also goes to stdout as JSON.
void report_faults(const std::vector<Diagnostic>& faults, bool as_json);

}  // namespace judge
