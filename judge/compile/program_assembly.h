#pragma once

#include "compile/source_reader.h"

namespace judge {

// Returns the text as a compiler should get it, whatever editor saved it.
std::string with_usual_line_ends(std::string text);

// Fills in `source` from a folder's files, or from a lone one, with the overlay's files laid over
// them. Returns the path that the entry came from. Throws InputError.
fs::path assemble(const fs::path& path, const Language& language, const SourceAccess& access,
                  Source& source);

}  // namespace judge
