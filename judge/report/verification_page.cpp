#include <fmt/format.h>

#include <algorithm>

#include <nlohmann/json.hpp>
#include "base/text.h"
#include "report/evidence_html.h"
#include "report/group_table.h"
#include "report/html.h"
#include "report/pages.h"
#include "report/summary.h"
#include "report/time_plot.h"

namespace judge {
namespace {

Json solution_row(const SolutionCheck& check) {
  constexpr std::size_t most_columns = 120;
  const Grade& grade = check.grade;
  std::vector<Cell> cells;
  for (const auto run : runs_of(grade.cases, most_columns)) cells.push_back(cell_of_run(run));
  return {{"path", check.path},
          {"expected", check.expected},
          {"score", grade.has_points ? score_fraction(grade.score, grade.max_score) : ""},
          {"badge", verdict_badge(grade.verdict)},
          {"ok", check.ok},
          {"message", check.message},
          {"cells", any_case_ran(grade)
                        ? cells_html("Cases of " + check.path, cells, CellLayout::one_line)
                        : ""}};
}

std::string shortfalls_html(const Verification& problem, std::size_t number) {
  std::string html;
  for (const SolutionCheck& check : problem.solutions) {
    if (check.ok) continue;
    const CaseResult* failure = check.grade.first_failure();
    const Place place = place_to_blame(check.grade, failure, "");
    html += diagnostics_html({{place, check.path + ": " + shortfall_of(check)}}, "error");
    if (failure != nullptr) {
      const auto index = &check - problem.solutions.data();
      html += failure_html(*failure, fmt::format("failure-{}-{}", number, index), true);
    }
  }
  return html;
}

// Compares the slowest accepted solution and the fastest too-slow one with the time limit.
Json margin_view(const Verification& problem) {
  const SolutionCheck* accepted = nullptr;
  const SolutionCheck* too_slow = nullptr;
  for (const SolutionCheck& check : problem.solutions) {
    const Duration time = check.grade.slowest();
    if (check.grade.verdict == Verdict::accepted) {
      if (accepted == nullptr || time > accepted->grade.slowest()) accepted = &check;
    } else if (count_with(check.grade.cases, Verdict::time_limit) > 0) {
      if (too_slow == nullptr || time < too_slow->grade.slowest()) too_slow = &check;
    }
  }
  if (accepted == nullptr) return nullptr;

  const Duration limit = accepted->grade.limits.time;
  const Duration slowest = accepted->grade.slowest();
  const auto times_slowest = [&](Duration time) {
    const double ratio = in_milliseconds(time) / std::max(in_milliseconds(slowest), 0.001);
    return fmt::format("{:.{}f}", ratio, ratio < 10 ? 1 : 0);
  };
  std::vector<TimeBar> bars{{"slowest accepted: " + accepted->path, slowest}};
  Json view{{"limit_ratio", times_slowest(limit)}};
  if (too_slow != nullptr) {
    const Duration time = too_slow->grade.slowest();
    bars.push_back({"fastest too slow: " + too_slow->path, time, Verdict::time_limit});
    view["slow_ratio"] = times_slowest(std::max(time, limit));
  }
  view["bars"] = time_bars_html(bars, limit);
  return view;
}

Json groups_view(const GroupTable& table) {
  if (table.rows.empty()) return nullptr;
  const auto entry_view = [](const GroupTable::Entry& entry) -> Json {
    return {{"code", verdict_code(entry.verdict)}, {"text", entry.text}};
  };
  const auto row_view = [&](const GroupTable::Row& row) -> Json {
    return {{"path", row.path}, {"entries", json_list(row.entries, entry_view)}};
  };
  return {{"headings", table.headings}, {"rows", json_list(table.rows, row_view)}};
}

Json problem_section(const Verification& problem, std::size_t number) {
  return {{"name", problem.name},
          {"ok", problem.ok},
          {"unjudged", problem.is_unjudged()},
          {"cases", count_of(problem.case_count, "case")},
          {"errors",
           diagnostics_html(other_errors(problem), "error") + shortfalls_html(problem, number)},
          {"warnings", diagnostics_html(problem.warnings, "warning")},
          {"has_solutions", !problem.solutions.empty()},
          {"solutions", json_list(problem.solutions, solution_row)},
          {"by_group", groups_view(group_table(problem))},
          {"time_limits", time_limits_in_words(problem)},
          {"margin", margin_view(problem)}};
}

}  // namespace

std::string verification_html(const std::vector<Verification>& all) {
  std::vector<Json> sections;
  std::ptrdiff_t failed = 0;  // The problems that failed are listed first.
  std::size_t cases = 0;
  std::size_t warnings = 0;
  for (std::size_t i = 0; i < all.size(); ++i) {
    sections.insert(all[i].ok ? sections.end() : sections.begin() + failed++,
                    problem_section(all[i], i));
    cases += all[i].case_count;
    warnings += all[i].warnings.size();
  }
  const bool ok = failed == 0;
  const auto unjudged = std::ranges::count_if(all, &Verification::is_unjudged);
  const std::string outcome = !ok ? "FAILED" : unjudged > 0 ? "INCOMPLETE" : "VERIFIED";
  const std::string banner = banner_html(
      !ok            ? Verdict::wrong_answer
      : unjudged > 0 ? Verdict::skipped
                     : Verdict::accepted,
      outcome,
      {{"problems ok",
        fmt::format("{}/{}", std::ranges::count_if(all, &Verification::ok) - unjudged, all.size())},
       {"cases", std::to_string(cases)},
       {"warnings", std::to_string(warnings)}});
  return html_page(outcome + ": judge verify",
                   render("verification", {{"banner", banner}, {"problems", sections}}));
}

}  // namespace judge
