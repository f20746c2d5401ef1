#pragma once

// Shows a problem and its cases, on the terminal and as JSON.

#include <string>
#include <vector>

#include "problem/problem.h"
#include "report/class_views.h"
#include "report/json.h"
#include "report/terminal.h"

namespace judge {

// Returns text such as "2 s", or the rule by which the limit will be derived.
std::string time_limit_in_words(const Problem& problem);

// Returns a line for each problem.
std::string problem_table(const std::vector<Problem>& problems);

// Shows the title, the limits, the statement and the samples. `statement` must be printable.
std::string problem_text(const Problem& problem, const std::string& statement,
                         const TerminalStyle& style);

// Returns a case's input, output and dialogue. In a statement, an interactive problem's input stays
// hidden.
std::vector<Field> shown_fields(const Problem& problem, const Case& test, bool is_statement);

// Returns shown_fields() and the case's note, as indented text.
std::string case_fields_text(const Problem& problem, const Case& test, const TerminalStyle& style,
                             bool is_statement = false);

// These give data as a case file has it: typed values with the arguments by name, or else text.
Json input_json(const Problem& problem, const Data& input);
Json answer_json(const Problem& problem, const Data& answer);

// These return parts of a report.
Json problem_fields(const Problem& problem);
Json case_fields(const Problem& problem, const Case& test);

// These give whole reports, each ending with a newline.
std::string problem_json(const Problem& problem, const std::string& statement);
void write_case_json(const Problem& problem, const Case& test, const Sink& sink);

// Writes a report of `fields` and then the case's id, input and output. Text is streamed, since a
// case may be large.
void write_case_report(Json fields, const Problem& problem, const Case& test, const Sink& sink);

}  // namespace judge
