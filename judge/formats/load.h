#pragma once

// The formats module reads and writes problems as they lie on disk. Every format loads into the
// same `Problem`, so no other module needs to know one. Reading a problem never runs a program.
//
//   native/, icpc/         each a `Format` (format.h) that is read and changed in place
//   library_checker/       a `Format` that is only read
//   loose/                 a lone source file with the samples that lie around it
//   verification_helper/   the marks by which a library's test file names its problem
//   import/                `judge import`, which writes a native problem from polygon/, pasted/,
//                          companion/, icpc/import/ or pairs of files
//   icpc/export/           `judge export`, which writes a native problem as an ICPC package
//
// locate.h finds a problem by name, and this header loads it. case_writer.h adds cases, and
// case_changer.h changes or removes them. Both write through folder_change.h, so that a killed
// command never leaves half a change.

#include <string_view>
#include <vector>

#include "problem/problem.h"

namespace judge {

// Reads a problem folder. Throws InputError with every fault found, up to a screenful. A problem
// with no cases still loads. Cases that break the constraints are kept, and listed in `violations`.
Problem load_problem(const fs::path& folder);

// Loads a problem for a caller that holds lock_problem(), for whom load_problem() would wait
// forever.
Problem load_locked_problem(const fs::path& folder);

// Loads a problem without reading any of its cases.
Problem load_problem_settings(const fs::path& folder);

}  // namespace judge
