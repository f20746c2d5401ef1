#pragma once

// Writes the results of `submit`, `test`, `run` and `verify` for a terminal.

#include <string>
#include <vector>

#include "problem/library_notes.h"
#include "problem/results.h"
#include "problem/run_counts.h"

namespace judge {

struct TerminalStyle {
  bool colour = false;
  bool every_case = false;  // Each case gets a line with its time, memory and stderr.
};

// Colour is used only on a terminal, and never under NO_COLOR.
TerminalStyle style_for(int fd);

// The report suggests these commands, ready to paste. It leaves out an empty one.
struct NextSteps {
  std::string again;   // This runs the first failing case alone.
  std::string shrink;  // This looks for a small failing input.
};

std::string grade_text(const Grade& grade, const NextSteps& steps, const TerminalStyle& style);

// Returns the compiler's first few warnings about the submission's own lines, if there are any.
std::string compiler_warnings_text(const Grade& grade);

// Returns the closing lines of a run whose output is not checked. Here AC means that the program
// ended normally.
std::string run_text(const CaseResult& result, const TerminalStyle& style);

// Reports a search for a failing input. `heading` is a grade with no cases, and `fields` show the
// failure. `facts` follow the heading's verdict, or stand alone if that is SKIP.
std::string search_text(const Grade& heading, const std::vector<Field>& fields,
                        std::vector<std::string> facts, const TerminalStyle& style);

// These return one problem's outcome, and the line that closes a run of `verify`.
std::string verification_text(const Verification& verification, const TerminalStyle& style);
std::string verification_summary(const std::vector<Verification>& all, const TerminalStyle& style,
                                 const LibraryNotes& notes = {});

// Lists the files of a library that were not judged. It is empty if there are none.
std::string library_notes_text(const LibraryNotes& notes, const TerminalStyle& style);

// Returns a line that counts the remembered runs, or nothing if there were none.
std::string remembered_runs_text(const RunCounts& runs);

// Returns indented text with the labels in one column and the values in another.
std::string fields_text(const std::vector<Field>& fields, const TerminalStyle& style);

// Returns the first failure's fields or, if no case failed, the compiler's output. It is never
// coloured.
std::string evidence_text(const Grade& grade);

}  // namespace judge
