#pragma once

#include "formats/icpc/export/sources.h"

// Carries over the way in which a problem with no checker compares answers.
namespace judge::exporter {

// Returns the comparison as the judge applies it. In a function problem, doubles always have a
// tolerance and nothing else has one.
Comparison comparison_in_force(const Problem& problem);

// Returns nothing if the format's default validator cannot compare in that way.
std::optional<Words> default_validator_flags(const Problem& problem);

// Returns a C++ output validator that compares as the problem does. comparer_test.cpp checks it
// against the judge's own verdicts.
Files comparing_validator(const Problem& problem);

}  // namespace judge::exporter
