#pragma once

#include "formats/icpc/export/package.h"

namespace judge::exporter {

// Writes the statement as LaTeX, which Kattis wants, and as a file that DOMjudge shows. A function
// problem's statement gains a description of the plain form.
void write_statement(Package& package);

}  // namespace judge::exporter
