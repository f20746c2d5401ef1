#pragma once

// Writes a class's results in each form. Every writer sends its text to a sink piece by piece, so
// that it never holds all the grades in memory.

#include <functional>
#include <string_view>

#include "report/class_report.h"
#include "report/json.h"
#include "report/terminal.h"

namespace judge {

using Sink = std::function<void(std::string_view)>;

// `notes` are added to the last line.
void write_class_text(const ClassReport& all, const std::vector<std::string>& notes,
                      const TerminalStyle& style, const Sink& sink);
void write_class_csv(const ClassReport& all, const Sink& sink);
void write_class_html(const ClassReport& all, const Sink& sink);
void write_class_junit(const ClassReport& all, const Sink& sink);
void write_class_json(const ClassReport& all, Json first_fields, const Sink& sink);

// Returns the kind's name as JSON spells it.
std::string_view kind_name(Ungraded::Kind kind);
Json ungraded_fields(const Ungraded& file);

}  // namespace judge
