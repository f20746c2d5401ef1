#pragma once

// Completes a program whose own sources --files has picked. The modules that they import come
// along, as headers do. Only the names in the text tell what is imported, so a note lists the
// sources that stay out and may yet be needed, and `report` does not take a failure for a mark of
// 0.

#include <string_view>

#include "classroom/student_file.h"

namespace judge {

// A student's note has these words if the program may not compile without a source that was not
// picked.
constexpr std::string_view unpicked_helper_words = "--files leaves out";
// The note also has these if the program may not run without that source.
constexpr std::string_view unpicked_part_words = "which may be a part of the program";

// Marks the imported modules as chosen, and adds the notes. `needs_main` is false for a function.
void complete_picked_program(StudentProgram& program, bool needs_main);

}  // namespace judge
