#include <fmt/format.h>

#include <nlohmann/json.hpp>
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
  if (const std::string score = shown_score(grade); !score.empty())
    facts.push_back({"score", score});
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

Json group_view(const Grade& grade, std::size_t index) {
  const GroupResult& group = grade.groups[index];
  const auto cases = cases_of(grade, index);
  std::vector<Cell> cells;
  for (const CaseResult& result : cases) {
    cells.push_back(cell_of(result));
    if (is_failure(result.verdict) && result.evidence)
      cells.back().details_id = details_id(grade, result);
  }
  return {{"badge", verdict_badge(group.verdict)},
          {"name", group.name},
          {"note", group_note(grade, index)},
          {"cells", cells_html("Cases of " + group.name, cells, CellLayout::wrapped)}};
}

}  // namespace

std::string grade_html(const Grade& grade) {
  Json view{{"problem", grade.problem},
            {"submission", grade.submission},
            {"banner", banner_html(grade.verdict, verdict_name(grade.verdict), grade_facts(grade))},
            {"cause", preformatted_html(failure_outside_cases(grade))},
            {"warnings", diagnostics_html(grade.warnings, "warning")},
            {"ran", any_case_ran(grade)},
            {"plot", time_plot_html(grade)}};
  for (std::size_t group = 0; group < grade.groups.size(); ++group) {
    if (!cases_of(grade, group).empty()) view["groups"].push_back(group_view(grade, group));
  }
  const CaseResult* first = grade.first_failure();
  std::size_t left_out = 0;
  for (const CaseResult& result : grade.cases) {
    if (&result == first) {
      view["first_failure"] = failure_html(result, details_id(grade, result), true);
    } else if (is_failure(result.verdict)) {
      view["has_others"] = true;
      if (result.evidence)
        view["others"].push_back(failure_html(result, details_id(grade, result), false));
      if (!result.evidence) view["left_out"] = ++left_out;
    }
  }
  return html_page(
      fmt::format("{}: {} on {}", verdict_code(grade.verdict), grade.submission, grade.problem),
      render("grade", view));
}

}  // namespace judge
