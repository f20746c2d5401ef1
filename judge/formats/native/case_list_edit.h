#pragma once

#include <vector>

#include "formats/native/case_text.h"
#include "formats/native/text_edit.h"

namespace judge {

// Returns the edits that put `cases` at the end of a case file's list, in the list's own style:
// block or flow, with its indentation and its blank lines.
std::vector<TextEdit> edits_to_append(const YamlDocument& document,
                                      const std::vector<CaseText>& cases);

}  // namespace judge
