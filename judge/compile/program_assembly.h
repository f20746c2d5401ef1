#pragma once

#include "compile/source_reader.h"

namespace judge {

// The text as a compiler should get it, whatever editor saved it.
std::string with_usual_line_ends(std::string text);

// A folder's files, or a lone one, with the overlay's over them, as a source and its companions.
// Returns where the source came from. Throws InputError.
fs::path assemble(const fs::path& path, const Language& language, const SourceAccess& access,
                  Source& source);

}  // namespace judge
