#pragma once

// Renders the whole HTML pages that docs/reports.md describes.

#include <string>
#include <vector>

#include "problem/problem.h"
#include "problem/results.h"

namespace judge {

std::string grade_html(const Grade& grade);
std::string verification_html(const std::vector<Verification>& all);

// Renders the statement with its samples. It reads the statement's file and its pictures.
std::string statement_html(const Problem& problem);
std::string case_html(const Problem& problem, const Case& test);

}  // namespace judge
