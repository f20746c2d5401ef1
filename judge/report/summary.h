#pragma once

// The report module turns results into text for people and for programs. It runs nothing and
// decides no verdict. Each form of output has its own header:
//
//   terminal.h, progress.h     the terminal
//   json.h, junit.h, github.h  programs and CI servers
//   pages.h                    HTML pages, built from html.h and the templates in resources/
//   class_views.h              a class's results for one problem, in every form
//   gradebook.h                a class's marks for several problems, and feedback pages
//   problem_view.h             a problem and its cases
//
// A submission chooses much of what a report quotes, so each form escapes that text: markup.h for
// HTML and XML, csv.h for spreadsheets, and ci_log.h for logs. This header has the figures and
// phrases that all forms share, so that they agree.

#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "problem/library_notes.h"
#include "problem/results.h"

namespace judge {

// Writes at most two decimals, and no trailing zeros.
std::string format_score(double score);

// Returns text such as "30/100".
std::string score_fraction(double score, double max_score);

// Returns false if cases that decide the points were not chosen to run.
bool is_score_known(const Grade& grade);

// Returns text such as "30/100". It is empty if the problem has no points, or if cases that decide
// them were not run.
std::string shown_score(const Grade& grade);
std::string shown_score(const Grade& grade, const GroupResult& group);

std::span<const CaseResult> cases_of(const Grade& grade, std::size_t group);
std::size_t count_with(std::span<const CaseResult> cases, Verdict verdict);
bool any_case_ran(const Grade& grade);

// Returns text such as "3/4, 0/30 points", followed by the group's message if it has one.
std::string group_note(const Grade& grade, std::size_t index);

// Returns the first JE, or else the first failure. It is null if no case failed.
const CaseResult* deciding_case(std::span<const CaseResult> cases);

// Returns text such as "WA on examples/2", or the verdict alone if no case explains it.
std::string outcome_of(const Grade& grade);

// Returns what was kept of a case: the input, both answers, the other streams and the reason.
std::vector<Field> fields_of(const CaseResult& result);

// Returns the cause of a CE, or of a JE that no case explains.
std::string failure_outside_cases(const Grade& grade);

// Returns the case's line in its YAML file or, if it has none, the solution's path.
Place place_to_blame(const Grade& grade, const CaseResult* failure, const std::string& solution);

// Says why a known solution did not get the result that it should, or why it was skipped.
std::string shortfall_of(const SolutionCheck& check);

// Returns the problem's errors, except those that only repeat shortfall_of() for a solution.
std::vector<Diagnostic> other_errors(const Verification& verification);

std::string describe_each(const std::vector<Diagnostic>& diagnostics);

// Adds the library's notes, if there are any, as one more entry. This is for the reports that can
// list only problems.
std::vector<Verification> with_library_notes(std::vector<Verification> all,
                                             const LibraryNotes& notes);

}  // namespace judge
