#pragma once

#include <string>
#include <vector>

#include "problem/results.h"
#include "problem/run_counts.h"

namespace judge {

struct TerminalStyle {
  bool colour = false;
  bool every_case = false;  // a line for each case, with its time, memory and stderr
};

// Colour only on a terminal, and never under NO_COLOR.
TerminalStyle style_for(int fd);

// Commands that the report suggests, ready to paste; empty ones are left out.
struct NextSteps {
  std::string again;   // runs the first failing case alone
  std::string shrink;  // looks for a small failing input
};

std::string grade_text(const Grade& grade, const NextSteps& steps, const TerminalStyle& style);

// The first few warnings on the submission's own lines; empty if there are none.
std::string compiler_warnings_text(const Grade& grade);

// What closes a run that nothing checks. AC stands for one that ended well.
std::string run_text(const CaseResult& result, const TerminalStyle& style);

// A search for a failing input, which has no cases. `fields` show the failure; `facts` follow the
// heading's verdict, or stand alone if that is SKIP.
std::string search_text(const Grade& heading, const std::vector<Field>& fields,
                        std::vector<std::string> facts, const TerminalStyle& style);

// One problem's outcome, and the line that closes a run of `verify`.
std::string verification_text(const Verification& verification, const TerminalStyle& style);
std::string verification_summary(const std::vector<Verification>& all, const TerminalStyle& style);

// One line, or nothing if no run was remembered.
std::string remembered_runs_text(const RunCounts& runs);

// Labels in one column and values in another, indented.
std::string fields_text(const std::vector<Field>& fields, const TerminalStyle& style);

// The first failure's fields or, with none, the compiler's output; never coloured.
std::string evidence_text(const Grade& grade);

}  // namespace judge
