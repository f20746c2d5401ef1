// Renders the page that is handed back to a student. A solution chooses what it prints, how it
// fails, and how much time and memory it takes, so any of those could leak a hidden case. This page
// therefore shows only the name and the verdict of a case that is not a sample.

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "report/evidence_html.h"
#include "report/gradebook.h"
#include "report/html.h"
#include "report/summary.h"

namespace judge {
namespace {

Json verdicts_view(const Grade& grade, std::size_t index) {
  const GroupResult& group = grade.groups[index];
  const auto cases = cases_of(grade, index);
  const auto cell = [](const CaseResult& result) -> Cell {
    return {result.verdict, fmt::format("{}: {}", result.id, verdict_code(result.verdict))};
  };
  return {
      {"badge", verdict_badge(group.verdict)},
      {"group", group.name},
      {"tally", group_note(grade, index)},
      {"cells", cells_html("Cases of " + group.name, json_list(cases, cell), CellLayout::wrapped)}};
}

Json sample_view(const ShownSample& sample, const Grade& grade, const std::string& id) {
  const auto result = std::ranges::find(grade.cases, sample.id, &CaseResult::id);
  const Verdict verdict = result == grade.cases.end() ? Verdict::skipped : result->verdict;
  if (!is_failure(verdict) || verdict == Verdict::judge_error || sample.hides_input) {
    return {{"badge", verdict_badge(verdict)},
            {"id", sample.id},
            {"fields", fields_html(sample.fields)}};
  }
  CaseResult shown = *result;
  if (!shown.evidence)
    shown.evidence = std::make_shared<Evidence>(Evidence{.input = sample.fields});
  return {{"failure", failure_html(shown, id, true)}};
}

Json problem_feedback(const Gradebook::Column& column, const Gradebook::Entry& entry,
                      std::size_t number) {
  std::vector<Field> facts;
  if (entry.score) facts.push_back({"score", score_fraction(*entry.score, column.max_score)});
  // The reason why the judge failed is for the teacher only, since it may quote a hidden case.
  Json view{{"name", column.results.problem}, {"note", entry.score ? entry.note : ""}};
  if (!entry.score || entry.verdict == Verdict::skipped) {
    view["banner"] =
        banner_html(Verdict::skipped, entry.score ? "Nothing to grade" : "Not graded yet", facts);
    return view;
  }
  const Grade grade = column.results.load(entry.submission);
  facts.push_back({"passed", fmt::format("{}/{}", grade.passed(), grade.cases.size())});
  view["banner"] = banner_html(grade.verdict, verdict_name(grade.verdict), facts);
  view["compiler"] = preformatted_html(grade.compile.output);
  for (std::size_t group = 0; any_case_ran(grade) && group < grade.groups.size(); ++group) {
    view["groups"].push_back(verdicts_view(grade, group));
  }
  for (const ShownSample& sample : column.results.samples.value_or(std::vector<ShownSample>())) {
    const std::string id = fmt::format("sample-{}-{}", number, view["samples"].size());
    view["samples"].push_back(sample_view(sample, grade, id));
  }
  view["has_samples"] = view.contains("samples");
  return view;
}

}  // namespace

std::string feedback_html(const Gradebook& book, const Gradebook::Row& row) {
  Json view{{"student", row.student}};
  for (std::size_t i = 0; i < book.columns.size(); ++i) {
    view["problems"].push_back(problem_feedback(book.columns[i], row.entries[i], i));
  }
  if (const auto total = row.total())
    view["total"] = "total " + score_fraction(*total, book.max_total());
  return html_page("Feedback for " + row.student, render("feedback", view));
}

}  // namespace judge
