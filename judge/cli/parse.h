#pragma once

// Reads the words of a call into the arguments of its command, and writes the help.

#include <string>
#include <vector>

#include "cli/command.h"

namespace judge {

struct Call {
  const Command* command = nullptr;  // null if the user asked only for `text`
  std::string text;                  // help, or the version
};

// `words` follow the program's name. The command's arguments are filled in. Throws InputError.
Call parse_call(const std::vector<Command>& commands, const std::vector<std::string>& words);

}  // namespace judge
