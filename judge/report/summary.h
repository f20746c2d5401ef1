#pragma once

// What every kind of report says in the same way.

#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "problem/results.h"

namespace judge {

// At most two decimals, and no trailing zeros.
std::string format_score(double score);

// "30/100".
std::string score_fraction(double score, double max_score);

// As "30/100". It is empty if the problem has no points, or if cases that decide them were not run.
std::string shown_score(const Grade& grade);
std::string shown_score(const Grade& grade, const GroupResult& group);

std::span<const CaseResult> cases_of(const Grade& grade, std::size_t group);
std::size_t count_with(std::span<const CaseResult> cases, Verdict verdict);
bool any_case_ran(const Grade& grade);

// "3/4, 0/30 points", and why it scores less than its cases would.
std::string group_note(const Grade& grade, std::size_t index);

// The case that decides the verdict of these; null if none failed.
const CaseResult* deciding_case(std::span<const CaseResult> cases);

// "WA on examples/2", or the verdict alone if no case explains it.
std::string outcome_of(const Grade& grade);

// The input, expected, got, the other streams and the reason, as far as they were kept.
std::vector<Field> fields_of(const CaseResult& result);

// Why there is a CE, or a JE that no case explains.
std::string failure_outside_cases(const Grade& grade);

// The case's line in its YAML file or, if it has none, the solution.
Place place_to_blame(const Grade& grade, const CaseResult* failure, const std::string& solution);

// Why a known solution is not ok, or was skipped.
std::string shortfall_of(const SolutionCheck& check);

// The errors, less those that repeat a solution's shortfall.
std::vector<Diagnostic> other_errors(const Verification& verification);

std::string describe_each(const std::vector<Diagnostic>& diagnostics);

}  // namespace judge
