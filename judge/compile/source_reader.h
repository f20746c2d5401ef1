#pragma once

// What a program is: an entry file and the files that it reaches. Every command gathers a program
// here, whether it is a lone file, a folder, a student's upload or one of a problem's own.
//
// A folder is laid out first (program_assembly.h). Then the headers (local_headers.h) or modules
// (local_modules.h) that it could use are added, as far as reach.h permits.

#include "compile/reach.h"

namespace judge {

// `path` is a source, or a folder that is one program. Throws InputError.
Source read_source(const fs::path& path, const Language& language, const SourceAccess& access);

}  // namespace judge
