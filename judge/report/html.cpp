#include "report/html.h"

#include <fmt/format.h>

#include <algorithm>

#include <nlohmann/json.hpp>
#include "base/text.h"
#include "base/unicode.h"
#include "report/summary.h"

namespace judge {

std::string html_page(std::string_view title, std::string_view body_html) {
  return render("page", {{"title", title},
                         {"style", report_resource("page.css")},
                         {"body", body_html},
                         {"script", report_resource("page.js")}});
}

std::string verdict_badge(Verdict verdict) {
  return render("badge", {{"code", verdict_code(verdict)}, {"name", verdict_name(verdict)}});
}

std::string banner_html(Verdict verdict, std::string_view outcome,
                        const std::vector<Field>& facts) {
  return render(
      "banner",
      {{"code", verdict_code(verdict)}, {"outcome", outcome}, {"facts", facts_html(facts)}});
}

std::string facts_html(const std::vector<Field>& facts) {
  const auto view = [](const Field& fact) -> Json {
    return {{"label", fact.label}, {"text", fact.text}};
  };
  return render("facts", {{"facts", json_list(facts, view)}});
}

std::string preformatted_html(std::string_view text) {
  return render("preformatted", {{"text", text}});
}

std::string diagnostics_html(const std::vector<Diagnostic>& diagnostics, std::string_view kind) {
  const auto text = [](const Diagnostic& diagnostic) { return describe(diagnostic); };
  return render("diagnostics", {{"kind", kind}, {"texts", json_list(diagnostics, text)}});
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

// The cells are rendered one by one, since a template's data for 100,000 of them would be large.
std::string cells_html(std::string_view name, const std::vector<Cell>& cells, CellLayout layout) {
  std::string html;
  for (const auto& [verdict, label, id] : cells) {
    html += render("cell", {{"code", verdict_code(verdict)}, {"label", label}, {"id", id}});
  }
  return render("cells", {{"name", name},
                          {"layout", layout == CellLayout::wrapped ? "wrapped" : "one-line"},
                          {"cells", html}});
}

}  // namespace judge
