#pragma once

// The output that `grade` and `report` share.

#include <string>
#include <vector>

#include "cli/report_files.h"
#include "report/class_views.h"

namespace judge {

// Writes the files that the user asked for, and prints the table with `notes`. With `as_json`,
// it prints a report that begins with `first_fields` in place of the table.
void output_class(const ReportFiles& files, bool as_json, const ClassReport& all,
                  const std::vector<std::string>& notes, const Json& first_fields);

}  // namespace judge
