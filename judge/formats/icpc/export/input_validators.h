#pragma once

#include "formats/icpc/export/sources.h"

namespace judge::exporter {

// Returns the word that follows `--group` for the validators. It is empty if the group has no rules
// or arguments of its own.
std::string group_word(const Problem& problem, std::size_t index);

// Writes the problem's validators, and one that is made from its layout or signature and its rules.
void write_input_validators(Package& package, Builder& builder);

}  // namespace judge::exporter
