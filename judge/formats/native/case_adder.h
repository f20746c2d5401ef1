#pragma once

#include "formats/case_writer.h"

namespace judge {

// Throws InputError unless a native problem can take a case of this name in this group.
void check_group_takes(const Problem& problem, const std::string& group, const std::string& name);

// Appends the cases to the group's YAML file. `problem` must have been loaded under its lock.
std::vector<StoredCase> append_to_group(const Problem& problem, const std::string& group,
                                        const std::vector<NewCase>& cases, IdsByInput known);

}  // namespace judge
