#pragma once

#include "formats/icpc/package_files.h"

namespace judge::icpc {

// Copies the keys of one entry of submissions.yaml into the expectation.
void apply_rule_keys(const YamlNode& entry, Expectation& expectation);

// Reads DOMjudge's @EXPECTED_RESULTS@ comment, if the source has one.
std::optional<Expectation> expectation_in_comment(const fs::path& source);

}  // namespace judge::icpc
