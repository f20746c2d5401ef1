#pragma once

// Chooses how runs are confined: by Linux namespaces, by Landlock, or not at all.

#include <optional>
#include <string>
#include <string_view>

#include "sandbox/launcher/protocol.h"

namespace judge {

using Isolation = launcher::Confinement;

std::string_view isolation_name(Isolation isolation);

// Returns nothing for "auto". Throws InputError for an unknown name.
std::optional<Isolation> parse_isolation(std::string_view name);

// Tries the mode by setting up a box and running a program in it. Returns why that failed, if it
// did.
std::optional<std::string> isolation_fault(Isolation isolation);

// Returns the wanted mode, or with no wish the strongest that works here. It never falls back to
// `none`. If the mode does not work, it throws a JudgeError that says how to go on.
Isolation choose_isolation(std::optional<Isolation> wanted);

}  // namespace judge
