#include <fmt/format.h>

#include "report/evidence_html.h"
#include "report/html.h"
#include "report/pages.h"
#include "report/summary.h"
#include "report/time_plot.h"

namespace judge {
namespace {

std::string details_id(const Grade& grade, const CaseResult& result) {
  return fmt::format("case-{}", &result - grade.cases.data());
}

std::vector<Field> grade_facts(const Grade& grade) {
  std::vector<Field> facts{{"passed", fmt::format("{}/{}", grade.passed(), grade.cases.size())}};
  if (grade.has_points) facts.push_back({"score", score_fraction(grade.score, grade.max_score)});
  if (any_case_ran(grade)) {
    facts.push_back({"slowest", fmt::format("{} of {}", format_duration(grade.slowest()),
                                            format_duration(grade.limits.time))});
    facts.push_back({"peak memory", fmt::format("{} of {}", format_bytes(grade.peak_memory()),
                                                format_bytes(grade.limits.memory))});
  }
  facts.push_back({"language", grade.language_name});
  facts.push_back({"isolation", grade.isolation});
  return facts;
}

std::string group_html(const Grade& grade, std::size_t index) {
  const GroupResult& group = grade.groups[index];
  const auto cases = cases_of(grade, index);
  if (cases.empty()) return "";
  std::string note = fmt::format("{}/{}", count_with(cases, Verdict::accepted), cases.size());
  if (grade.has_points && group.max_score > 0) {
    note += ", " + score_fraction(group.score, group.max_score) + " points";
  }
  if (!group.message.empty()) note += "; " + group.message;
  std::vector<Cell> cells;
  for (const CaseResult& result : cases) {
    cells.push_back(cell_of(result));
    if (is_failure(result.verdict) && result.evidence)
      cells.back().details_id = details_id(grade, result);
  }
  return fmt::format("<h3>{} {} <small>{}</small></h3>{}", verdict_badge(group.verdict),
                     escape_markup(group.name), escape_markup(note),
                     cells_html("Cases of " + group.name, cells, CellLayout::wrapped));
}

std::string later_failures_html(const Grade& grade) {
  const CaseResult* first = grade.first_failure();
  std::string html;
  std::size_t left_out = 0;
  for (const CaseResult& result : grade.cases) {
    if (&result == first || !is_failure(result.verdict)) continue;
    if (result.evidence) {
      html += failure_html(result, details_id(grade, result), false);
    } else {
      ++left_out;
    }
  }
  if (left_out > 0) {
    html +=
        fmt::format("<p><small>For {} more, pick a cell above to see why.</small></p>\n", left_out);
  }
  return html.empty() ? "" : "<h2>Other failures</h2>\n" + html;
}

}  // namespace

std::string grade_html(const Grade& grade) {
  std::string body = fmt::format("<h1>{} <small>{}</small></h1>\n", escape_markup(grade.problem),
                                 escape_markup(grade.submission));
  body += banner_html(grade.verdict, verdict_name(grade.verdict), grade_facts(grade));
  body += preformatted_html(failure_outside_cases(grade));
  body += diagnostics_html(grade.warnings, "warning");
  if (const CaseResult* first = grade.first_failure()) {
    body += failure_html(*first, details_id(grade, *first), true);
  }
  if (any_case_ran(grade)) {
    body += "<h2>Cases</h2>\n";
    for (std::size_t group = 0; group < grade.groups.size(); ++group) {
      body += group_html(grade, group);
    }
    body += "<h2>Time</h2>\n" + time_plot_html(grade) + later_failures_html(grade);
  }
  return html_page(
      fmt::format("{}: {} on {}", verdict_code(grade.verdict), grade.submission, grade.problem),
      body);
}

}  // namespace judge
