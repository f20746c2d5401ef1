#pragma once

// Prepares a statement and its samples as solvers are to see them.

#include <string>
#include <string_view>
#include <vector>

#include "problem/problem.h"

namespace judge {

// Returns the statement's samples, as solvers see them.
std::vector<Case> shown_samples(const Problem& problem);

struct ShownStatement {
  std::string text;
  std::vector<Case> later_samples;  // These samples were not placed in the text, so they follow it.
};

// Puts the constants' values, and in Markdown the samples, where the text asks for them.
ShownStatement shown_statement(const Problem& problem, std::string_view text);

}  // namespace judge
