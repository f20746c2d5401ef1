#include <fmt/format.h>

#include "base/text.h"
#include "base/unicode.h"
#include "report/class_views.h"
#include "report/evidence_html.h"
#include "report/html.h"
#include "report/summary.h"
#include "report/time_plot.h"

namespace judge {
namespace {

std::string class_banner(const ClassReport& all) {
  std::vector<Field> facts;
  std::string shares;
  for (const auto& [verdict, count] : all.verdicts) {
    facts.push_back({std::string(verdict_code(verdict)), std::to_string(count)});
    shares += fmt::format(R"(<i class="{0}" style="flex:{1}" title="{0}: {1}"></i>)",
                          verdict_code(verdict), count);
  }
  if (all.graded > 0) {
    facts.push_back(
        {"mean score", format_score(all.total_score / static_cast<double>(all.graded))});
  }
  facts.push_back(
      {"limits", format_duration(all.limits.time) + ", " + format_bytes(all.limits.memory)});
  const bool is_whole = all.gaps.empty() && all.missed() == 0;
  std::string html = banner_html(is_whole ? Verdict::accepted : Verdict::wrong_answer,
                                 (all.gaps.empty() ? "" : "INCOMPLETE: ") + all.outcome(), facts) +
                     R"(<div class="share" aria-hidden="true">)" + shares + "</div>\n";
  for (const std::string& gap : all.gaps) html += diagnostics_html({{.message = gap}}, "error");
  return html;
}

std::string ungraded_table(const ClassReport& all, bool submissions) {
  std::string rows;
  for (const Ungraded& file : all.ungraded) {
    if (file.is_submission() != submissions) continue;
    rows += fmt::format("<tr><th scope=\"row\">{}<td>{}\n",
                        escape_markup(all.short_name(file.path)), escape_markup(file.reason));
  }
  return "<table class=\"tally\">" + rows + "</table>\n";
}

std::string most_failed_html(const ClassReport& all) {
  std::string rows;
  for (const CaseTally& tally : all.most_failed()) {
    rows += fmt::format(
        R"(<tr><th scope="row">{}<td>{}<td><div class="meter"><i class="WA" style="width:{}%">)"
        "</i></div>\n",
        escape_markup(tally.id), tally.in_words(), 100 * tally.failed / all.graded);
  }
  return rows.empty() ? "" : "<h2>Most failed</h2><table class=\"tally\">" + rows + "</table>\n";
}

std::string class_details(const Grade& grade, const std::string& id) {
  constexpr std::size_t most_output_bytes = 4000;
  if (const CaseResult* failure = grade.first_failure()) return failure_html(*failure, id, false);
  const std::string cause = failure_outside_cases(grade);
  if (cause.empty()) return "";
  return fmt::format("<details><summary>{}</summary>{}</details>",
                     to_lower(verdict_name(grade.verdict)),
                     preformatted_html(cut(cause, most_output_bytes)));
}

std::string class_row_html(const std::string& name, const Grade& grade, std::size_t number) {
  constexpr std::size_t most_columns = 40;
  const std::string id = fmt::format("failure-{}", number);
  const CaseResult* failure = grade.first_failure();
  std::vector<Cell> cells;
  for (const auto run : runs_of(grade.cases, most_columns)) {
    cells.push_back(cell_of_run(run));
    if (failure != nullptr && deciding_case(run) == failure) cells.back().details_id = id;
  }
  const bool ran = any_case_ran(grade);
  const std::string details = class_details(grade, id);
  return fmt::format(
      R"(<tbody><tr><th scope="row">{}<td>{}<td class="figure">{}<td class="figure extra">{}/{})"
      R"(<td class="figure extra">{}<td class="strip">{}{}</tbody>)"
      "\n",
      escape_markup(name), verdict_badge(grade.verdict),
      score_fraction(grade.score, grade.max_score), grade.passed(), grade.cases.size(),
      ran ? format_duration(grade.slowest()) : "",
      ran ? cells_html("Cases of " + name, cells, CellLayout::one_line) : "",
      details.empty() ? "" : R"(<tr><td class="more" colspan="6">)" + details);
}

}  // namespace

void write_class_html(const ClassReport& all, const Sink& sink) {
  // Escaped text cannot hold this.
  constexpr std::string_view body_mark = "<!--body-->";
  const std::string frame = html_page(all.problem + ": " + all.outcome(), body_mark);
  const std::size_t body_at = frame.find(body_mark);

  sink(frame.substr(0, body_at));
  sink(fmt::format("<h1>{} <small>{}</small></h1>\n{}", escape_markup(all.problem),
                   escape_markup(all.folder), class_banner(all)));
  if (all.missed() > 0) sink("<h2>Not graded</h2>" + ungraded_table(all, true));
  sink(most_failed_html(all));
  sink(R"(<h2>Submissions</h2><table class="class"><thead><tr><th>name<th>verdict)"
       R"(<th class="figure">score<th class="figure">passed<th class="figure">slowest)"
       "<th>cases, in order</thead>\n");
  std::size_t number = 0;
  all.for_each([&](const Grade& grade) {
    sink(class_row_html(all.short_name(grade.submission), grade, number++));
  });
  sink("</table>\n");
  if (const std::size_t strays = all.count_ungraded(Ungraded::Kind::stray); strays > 0) {
    sink(fmt::format("<details><summary>Not submissions: {}</summary>{}</details>\n",
                     count_of(strays, "file"), ungraded_table(all, false)));
  }
  sink(frame.substr(body_at + body_mark.size()));
}

}  // namespace judge
