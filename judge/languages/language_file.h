#pragma once

#include <string>
#include <vector>

#include "base/yaml/document.h"
#include "languages/language.h"

namespace judge {

// Each entry of the YAML text changes the language of its name, or adds a new one. Throws
// InputError, with places in `file`.
void apply_language_file(const std::string& file, std::string text,
                         std::vector<Language>& languages);

// Reads a list of words, or one text that is split at blanks. Each word is checked as a value of
// `key`.
Words language_words_in(const YamlNode& list, std::string_view key);

}  // namespace judge
