#pragma once

// The loop behind --watch.

#include <functional>
#include <string>

#include "cli/command.h"
#include "cli/file_watch.h"

namespace judge {

// Calls `round` now and after each save of the last operand, or of a file that it adds to the
// watch. A round returns words that say how the next will begin. A mistake in the first round ends
// the command, and a later one is only reported.
Exit on_each_save(const Arguments& arguments, const std::function<std::string(FileWatch&)>& round);

}  // namespace judge
