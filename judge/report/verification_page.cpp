#include <fmt/format.h>

#include <algorithm>

#include "base/text.h"
#include "report/evidence_html.h"
#include "report/html.h"
#include "report/pages.h"
#include "report/summary.h"
#include "report/time_plot.h"

namespace judge {
namespace {

std::string solution_row(const SolutionCheck& check) {
  constexpr std::size_t most_columns = 120;
  const Grade& grade = check.grade;
  std::vector<Cell> cells;
  for (const auto run : runs_of(grade.cases, most_columns)) cells.push_back(cell_of_run(run));
  std::string note = "expected " + check.expected;
  if (grade.has_points) note += ", score " + score_fraction(grade.score, grade.max_score);
  return fmt::format("<tr><th scope=\"row\">{}<br><small>{}</small><td>{}{}<td>{}\n",
                     escape_markup(check.path), escape_markup(note), verdict_badge(grade.verdict),
                     check.ok ? "" : R"(<br><b class="fault">not ok</b>)",
                     any_case_ran(grade)
                         ? cells_html("Cases of " + check.path, cells, CellLayout::one_line)
                         : "<small>" + escape_markup(check.message) + "</small>");
}

std::string solutions_table(const Verification& problem) {
  if (problem.solutions.empty()) return "";
  std::string html =
      "<table class=\"matrix\"><thead><tr><th>solution<th>verdict<th>cases, in order<tbody>\n";
  for (const SolutionCheck& check : problem.solutions) html += solution_row(check);
  return html + "</table>\n";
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

std::string margin_html(const Verification& problem) {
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
  if (accepted == nullptr) return "";

  const Duration limit = accepted->grade.limits.time;
  const Duration slowest = accepted->grade.slowest();
  const auto times_slowest = [&](Duration time) {
    const double ratio = in_milliseconds(time) / std::max(in_milliseconds(slowest), 0.001);
    return fmt::format("{:.{}f}", ratio, ratio < 10 ? 1 : 0);
  };
  std::vector<TimeBar> bars{{"slowest accepted: " + accepted->path, slowest}};
  std::string words = fmt::format(
      "The limit is {} times what the slowest accepted solution takes. ", times_slowest(limit));
  if (too_slow == nullptr) {
    words += "No solution is too slow.";
  } else {
    const Duration time = too_slow->grade.slowest();
    bars.push_back({"fastest too slow: " + too_slow->path, time, Verdict::time_limit});
    words += fmt::format("The fastest one that is too slow takes at least {} times as long.",
                         times_slowest(std::max(time, limit)));
  }
  return "<h3>Margin</h3><p>" + words + "</p>\n" + time_bars_html(bars, limit);
}

std::string problem_section(const Verification& problem, std::size_t number) {
  return fmt::format("<section><h2>{} <span class=\"badge {}\">{}</span> <small>{}</small></h2>\n",
                     escape_markup(problem.name), problem.ok ? "AC" : "WA",
                     problem.ok ? "ok" : "failed", count_of(problem.case_count, "case")) +
         diagnostics_html(other_errors(problem), "error") + shortfalls_html(problem, number) +
         diagnostics_html(problem.warnings, "warning") + solutions_table(problem) +
         margin_html(problem) + "</section>\n";
}

}  // namespace

std::string verification_html(const std::vector<Verification>& all) {
  std::string failed_sections;
  std::string other_sections;
  std::size_t cases = 0;
  std::size_t warnings = 0;
  for (std::size_t i = 0; i < all.size(); ++i) {
    (all[i].ok ? other_sections : failed_sections) += problem_section(all[i], i);
    cases += all[i].case_count;
    warnings += all[i].warnings.size();
  }
  const bool ok = failed_sections.empty();
  const std::string outcome = ok ? "VERIFIED" : "FAILED";
  const std::string banner = banner_html(
      ok ? Verdict::accepted : Verdict::wrong_answer, outcome,
      {{"problems ok",
        fmt::format("{}/{}", std::ranges::count_if(all, &Verification::ok), all.size())},
       {"cases", std::to_string(cases)},
       {"warnings", std::to_string(warnings)}});
  return html_page(outcome + ": judge verify",
                   "<h1>judge verify</h1>\n" + banner + failed_sections + other_sections);
}

}  // namespace judge
