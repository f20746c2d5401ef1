#pragma once

// Fills in the two texts that Library Checker makes from a problem's parameters.

#include <string>
#include <string_view>

#include "formats/library_checker/info_file.h"

namespace judge::library_checker {

// Returns the text of params.h.
std::string parameters_header(const Info& info);

// Turns task.md into plain Markdown, in English. The examples are left out, since the judge shows
// the samples after every statement.
std::string statement_of_task(std::string_view task, const Info& info);

}  // namespace judge::library_checker
