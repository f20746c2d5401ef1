#pragma once

#include "compile/program.h"
#include "formats/icpc/export/package.h"

namespace judge::exporter {

// Returns a built Java source as a program whose file is named for its main class. A solution to a
// function problem gains a Main that calls it. Throws NotPortable.
Files java_program(const Program& program);

}  // namespace judge::exporter
