#pragma once

// Renders the pieces that every page is made of; resources/page.css has their classes. A parameter
// whose name ends in `html` is inserted as it is, and all others are escaped.

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "problem/results.h"
#include "report/json.h"
#include "report/markup.h"

namespace judge {

std::string_view report_resource(std::string_view path);

// Fills resources/NAME.mustache, in which an indented line continues the one before. Empty text
// counts as false. {{{Three braces}}} are only for HTML that the judge made.
std::string render(const std::string& name, const Json& data);

// Returns a whole page, with its style and script inside it, so that it loads no other file.
std::string html_page(std::string_view title, std::string_view body_html);

// Renders the verdict's code on the verdict's colour.
std::string verdict_badge(Verdict verdict);

// Renders the outcome in large type and the colour of `verdict`, with a row of figures.
std::string banner_html(Verdict verdict, std::string_view outcome, const std::vector<Field>& facts);
std::string facts_html(const std::vector<Field>& facts);

// Returns an empty string if the text is empty.
std::string preformatted_html(std::string_view text);

// Renders a list whose items are marked as `kind`, which is "error" or "warning".
std::string diagnostics_html(const std::vector<Diagnostic>& diagnostics, std::string_view kind);

// A cell is the small coloured square that stands for a case.
struct Cell {
  Verdict verdict = Verdict::skipped;
  std::string label;
  std::string details_id;  // The cell opens the <details> with this id, if there is one.
};

Cell cell_of(const CaseResult& result);

// Returns one cell for several cases. It shows the one that failed, or else the slowest.
Cell cell_of_run(std::span<const CaseResult> run);

// A strip of cells takes one tab stop, and the arrow keys move within it. The cells either wrap or
// share one line.
enum class CellLayout : char { wrapped, one_line };
std::string cells_html(std::string_view name, const std::vector<Cell>& cells, CellLayout layout);

}  // namespace judge
