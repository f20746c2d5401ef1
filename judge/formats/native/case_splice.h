#pragma once

// Makes edits to one case of a case file, which leave the rest of its text as it is.

#include "formats/native/case_text.h"
#include "formats/native/text_edit.h"

namespace judge {

// The comments above the case stay; those within it go.
TextEdit edit_to_remove(const YamlDocument& document, const YamlNode& list, const YamlNode& item);

// Replaces the case's `key` or `key`_file with the entry, or adds the entry if it has neither.
TextEdit edit_to_set(const YamlDocument& document, const YamlNode& item, const std::string& key,
                     const CaseEntry& entry);

}  // namespace judge
