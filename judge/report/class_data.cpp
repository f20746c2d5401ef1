// Writes a class's results in the forms that programs read: JSON, JUnit and CSV.

#include <fmt/format.h>

#include <algorithm>

#include <nlohmann/json.hpp>
#include <utility>
#include "base/blob.h"
#include "base/temp_dir.h"
#include "base/text.h"
#include "base/unicode.h"
#include "report/class_views.h"
#include "report/csv.h"
#include "report/junit.h"
#include "report/summary.h"

namespace judge {
namespace {

std::string csv_row(const ClassReport& all, const Grade& grade) {
  const CaseResult* failure = grade.first_failure();
  // A JE must not be taken for a mark of 0.
  const auto score = [&](double points) {
    return grade.verdict == Verdict::judge_error ? "" : format_real(points);
  };
  std::vector<std::string> cells{csv_text(all.short_name(grade.submission)),
                                 std::string(verdict_code(grade.verdict)),
                                 score(grade.score),
                                 format_real(grade.max_score),
                                 std::to_string(grade.passed()),
                                 std::to_string(grade.cases.size()),
                                 csv_text(grade.language),
                                 format_real(in_milliseconds(grade.slowest())),
                                 std::to_string(grade.peak_memory().kib()),
                                 csv_text(failure != nullptr ? failure->id : ""),
                                 "",
                                 csv_text(grade.submission)};
  for (const std::string& name : all.scored_groups) {
    const auto group = std::ranges::find(grade.groups, name, &GroupResult::name);
    cells.push_back(group == grade.groups.end() ? "" : score(group->score));
  }
  if (!all.owners.empty()) cells.push_back(csv_text(all.note_on(grade.submission)));
  return csv_line(cells);
}

}  // namespace

void write_class_csv(const ClassReport& all, const Sink& sink) {
  std::vector<std::string> header = split_words(
      "submission verdict score max_score passed total language slowest_ms peak_kib "
      "first_failure not_graded path");
  const std::size_t path_column = header.size() - 1;
  for (const std::string& name : all.scored_groups) header.push_back(csv_text("score:" + name));
  if (!all.owners.empty()) header.emplace_back("note");
  sink(csv_header(header));
  all.for_each([&](const Grade& grade) { sink(csv_row(all, grade)); });
  for (const Ungraded& file : all.ungraded) {
    if (!file.is_submission()) continue;
    std::vector<std::string> cells(header.size());
    cells.front() = csv_text(all.short_name(file.path));
    cells[path_column - 1] = csv_text(file.reason);
    cells[path_column] = csv_text(file.path);
    sink(csv_line(cells));
  }
}

void write_class_junit(const ClassReport& all, const Sink& sink) {
  // The totals come first in the file, so the suites wait on disk until those are known.
  const TempDir folder;
  const fs::path suites = folder.path() / "suites";
  const Fd file = create_file(suites);
  JunitReport junit;
  const auto add = [&](const auto& result) {
    write_all(file.get(), junit.add(result).take_suites(), suites.native());
  };
  all.for_each(add);
  for (const Ungraded& other : all.ungraded) {
    if (other.is_submission()) add(other);
  }
  for (const std::string& gap : all.gaps) add(Ungraded{all.problem, gap});

  sink(junit.opening());
  const Blob written = Blob::file(suites);
  BlobReader reader(written);
  for (auto piece = reader.next(); !piece.empty(); piece = reader.next()) sink(piece);
  sink(JunitReport::closing);
}

std::string_view kind_name(Ungraded::Kind kind) {
  if (kind == Ungraded::Kind::stray) return "stray";
  return kind == Ungraded::Kind::refused ? "refused" : "pending";
}

Json ungraded_fields(const Ungraded& file) {
  return {{"path", file.path}, {"reason", file.reason}, {"kind", kind_name(file.kind)}};
}

void write_class_json(const ClassReport& all, Json first_fields, const Sink& sink) {
  const auto tally_fields = [](const CaseTally& tally) -> Json {
    return {{"id", tally.id}, {"failed", tally.failed}, {"ran", tally.ran}};
  };
  first_fields.update({{"problem", all.problem},
                       {"gaps", all.gaps},
                       {"not_graded", json_list(all.ungraded, ungraded_fields)},
                       {"most_failed", json_list(all.most_failed(), tally_fields)}});
  sink(open_report(first_fields, "submissions") + '[');
  std::string_view comma;
  all.for_each([&](const Grade& grade) {
    sink(std::exchange(comma, ", "));
    Json whose;
    if (const auto owner = all.owners.find(grade.submission); owner != all.owners.end()) {
      whose = {{"student", owner->second.student}, {"note", owner->second.note}};
    }
    sink(trim_end(grade_json(grade, whose)));
  });
  sink("]}\n");
}

}  // namespace judge
