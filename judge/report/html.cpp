#include "report/html.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.h"
#include "base/unicode.h"
#include "report/summary.h"

namespace judge {

std::string html_page(std::string_view title, std::string_view body_html) {
  return substitute(report_resource("page.html"),
                    {{"@TITLE@", escape_markup(title)},
                     {"@STYLE@", std::string(report_resource("page.css"))},
                     {"@BODY@", std::string(body_html)},
                     {"@SCRIPT@", std::string(report_resource("page.js"))}});
}

std::string verdict_badge(Verdict verdict) {
  return fmt::format(R"(<span class="badge {0}" title="{1}">{0}</span>)", verdict_code(verdict),
                     verdict_name(verdict));
}

std::string banner_html(Verdict verdict, std::string_view outcome,
                        const std::vector<Field>& facts) {
  return fmt::format("<div class=\"banner {}\"><strong>{}</strong>{}</div>\n",
                     verdict_code(verdict), escape_markup(outcome), facts_html(facts));
}

std::string facts_html(const std::vector<Field>& facts) {
  std::string html = R"(<dl class="facts">)";
  for (const Field& fact : facts) {
    html += fmt::format("<div><dt>{}</dt><dd>{}</dd></div>", escape_markup(fact.label),
                        escape_markup(fact.text));
  }
  return html + "</dl>";
}

std::string preformatted_html(std::string_view text) {
  // A browser drops one line break after <pre>.
  return text.empty() ? "" : "<pre>\n" + escape_markup(text) + "</pre>\n";
}

std::string diagnostics_html(const std::vector<Diagnostic>& diagnostics, std::string_view kind) {
  std::string html;
  for (const Diagnostic& diagnostic : diagnostics) {
    html += fmt::format("<pre class=\"{0}\"><b>{0}:</b> {1}</pre>\n", escape_markup(kind),
                        escape_markup(describe(diagnostic)));
  }
  return html;
}

Cell cell_of(const CaseResult& result) {
  std::string label = fmt::format("{}: {}", result.id, verdict_code(result.verdict));
  if (result.verdict != Verdict::skipped) {
    label += fmt::format(", {}, {}", format_duration(result.cpu_time), format_bytes(result.memory));
  }
  if (!result.message.empty()) label += "; " + cut(result.message, 200);
  return {result.verdict, label};
}

Cell cell_of_run(std::span<const CaseResult> run) {
  const CaseResult* failure = deciding_case(run);
  Cell cell = cell_of(
      failure != nullptr ? *failure : *std::ranges::max_element(run, {}, &CaseResult::cpu_time));
  if (run.size() > 1) {
    cell.label = fmt::format("{} to {}: {}/{} passed. {}", run.front().id, run.back().id,
                             count_with(run, Verdict::accepted), run.size(), cell.label);
  }
  return cell;
}

std::string cells_html(std::string_view name, const std::vector<Cell>& cells, CellLayout layout) {
  std::string html = fmt::format(
      R"(<div class="cases"><div class="cells {}" role="listbox" tabindex="0" aria-label="{}">)",
      layout == CellLayout::wrapped ? "wrapped" : "one-line", escape_markup(name));
  for (const Cell& cell : cells) {
    html += fmt::format(R"(<i role="option" class="{}" title="{}")", verdict_code(cell.verdict),
                        escape_markup(cell.label));
    if (!cell.details_id.empty()) {
      html += fmt::format(R"( data-details="{}")", escape_markup(cell.details_id));
    }
    html += "></i>";
  }
  return html + "</div><p class=\"picked\"></p></div>\n";
}

}  // namespace judge
