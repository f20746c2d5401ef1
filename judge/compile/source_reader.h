#pragma once

// What a program is: an entry file and the files that it reaches. Every command gathers a program
// here, whether it is a lone file, a folder, a student's upload or one of a problem's own.

#include "compile/reach.h"

namespace judge {

// `path` is a source, or a folder that is one program. Throws InputError.
Source read_source(const fs::path& path, const Language& language, const SourceAccess& access);

}  // namespace judge
