#pragma once

#include "compile/program.h"
#include "formats/icpc/export/draft.h"

namespace judge::exporter {

// A built Java source as a program that starts in the class that its file is named for. If it has
// the function, a Main that calls it is added. Throws NotPortable.
Files java_program(const Program& program);

}  // namespace judge::exporter
