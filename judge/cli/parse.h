#pragma once

#include <string>
#include <vector>

#include "cli/command.h"

namespace judge {

struct Call {
  const Command* command = nullptr;  // null if the user asked only for `text`
  Arguments arguments;
  std::string text;  // help, or the version
};

// `words` follow the program's name. Throws InputError.
Call parse_call(const std::vector<Command>& commands, const std::vector<std::string>& words);

}  // namespace judge
