#include <fmt/format.h>

#include <nlohmann/json.hpp>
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
  for (const auto& [verdict, count] : all.verdicts) {
    facts.push_back({std::string(verdict_code(verdict)), std::to_string(count)});
  }
  if (all.graded > 0) {
    facts.push_back(
        {"mean score", format_score(all.total_score / static_cast<double>(all.graded))});
  }
  facts.push_back(
      {"limits", format_duration(all.limits.time) + ", " + format_bytes(all.limits.memory)});
  return banner_html(all.is_whole() ? Verdict::accepted : Verdict::wrong_answer,
                     (all.gaps.empty() ? "" : "INCOMPLETE: ") + all.outcome(), facts);
}

Json class_view(const ClassReport& all) {
  const std::size_t strays = all.count_ungraded(Ungraded::Kind::stray);
  Json view{{"problem", all.problem},
            {"folder", all.folder},
            {"banner", class_banner(all)},
            {"gaps", all.gaps},
            {"has_missed", all.missed() > 0},
            {"stray_count", strays > 0 ? count_of(strays, "file") : ""}};
  for (const auto& [verdict, count] : all.verdicts) {
    view["verdicts"].push_back({{"code", verdict_code(verdict)}, {"count", count}});
  }
  for (const Ungraded& file : all.ungraded) {
    view[file.is_submission() ? "missed" : "strays"].push_back(
        {{"name", all.short_name(file.path)}, {"reason", file.reason}});
  }
  for (const CaseTally& tally : all.most_failed()) {
    view["most_failed"].push_back({{"id", tally.id},
                                   {"words", tally.in_words()},
                                   {"width", 100 * tally.failed / all.graded}});
  }
  view["has_most_failed"] = view.contains("most_failed");
  return view;
}

std::string class_row_html(const ClassReport& all, const Grade& grade, std::size_t number) {
  const std::string name = all.short_name(grade.submission);
  constexpr std::size_t most_columns = 40;
  constexpr std::size_t most_output_bytes = 4000;
  const std::string id = fmt::format("failure-{}", number);
  const CaseResult* failure = grade.first_failure();
  std::vector<Cell> cells;
  for (const auto run : runs_of(grade.cases, most_columns)) {
    cells.push_back(cell_of_run(run));
    if (failure != nullptr && deciding_case(run) == failure) cells.back().details_id = id;
  }
  const bool ran = any_case_ran(grade);
  const std::string note = all.note_on(grade.submission);
  const bool is_explained =
      failure != nullptr || (grade.verdict == Verdict::skipped && !note.empty());
  const std::string cause = is_explained ? "" : failure_outside_cases(grade);
  return render("class_row",
                {{"name", name},
                 {"note", note},
                 {"badge", verdict_badge(grade.verdict)},
                 {"verdict", to_lower(verdict_name(grade.verdict))},
                 {"score", score_fraction(grade.score, grade.max_score)},
                 {"passed", grade.passed()},
                 {"total", grade.cases.size()},
                 {"slowest", ran ? format_duration(grade.slowest()) : ""},
                 {"cells", ran ? cells_html("Cases of " + name, cells, CellLayout::one_line) : ""},
                 {"failure", failure ? failure_html(*failure, id, false) : ""},
                 {"cause", preformatted_html(cut(cause, most_output_bytes))}});
}

}  // namespace

void write_class_html(const ClassReport& all, const Sink& sink) {
  const std::string frame =
      html_page(all.problem + ": " + all.outcome(), render("class", class_view(all)));
  // The rows are streamed in at this mark. Escaped text cannot contain it.
  const std::size_t rows_at = frame.find("<!--rows-->");
  sink(frame.substr(0, rows_at));
  std::size_t number = 0;
  all.for_each([&](const Grade& grade) { sink(class_row_html(all, grade, number++)); });
  sink(frame.substr(rows_at));
}

}  // namespace judge
