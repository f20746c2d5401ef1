#pragma once

// Knows the folders under submissions/, whose names say which verdict their solutions must get.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "problem/expectation.h"

namespace judge {

// The formats use the same names for these folders, but mean different things by them.
enum class Dialect : char { native, icpc, icpc_legacy };

constexpr std::string_view partial_folder = "partially_accepted";

std::vector<std::string> verdict_folder_names(Dialect dialect);

// Returns nothing if the name has no meaning in that dialect.
std::optional<Expectation> expectation_of_folder(std::string_view name, Dialect dialect);

// Returns the narrowest folder for a solution that gets one of these verdicts, or "" if none fits.
std::string folder_for_verdicts(const std::vector<Verdict>& verdicts, Dialect dialect);

// Parses a list of codes, such as "WA TLE".
std::vector<Verdict> verdicts_named(std::string_view codes);

}  // namespace judge
