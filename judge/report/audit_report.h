#pragma once

// Reports on `audit`: the wrong solutions that pass, and the inputs that would catch them.

#include <string>

#include "report/terminal.h"
#include "search/audit/audit.h"

namespace judge {

std::string audit_json(const Problem& problem, const Audit& audit);

// `fix_command` is suggested if cases are missing. `lists_all` shows every change, and the
// undecided ones too.
std::string audit_text(const Problem& problem, const Audit& audit, const std::string& fix_command,
                       bool lists_all, const TerminalStyle& style);

}  // namespace judge
