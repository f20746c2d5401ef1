#pragma once

#include <string>
#include <vector>

#include "cli/command.h"

namespace judge {

// Runs the command that `words` name, and turns whatever goes wrong into a message and a status.
Exit run_command_line(const std::vector<std::string>& words);

}  // namespace judge
