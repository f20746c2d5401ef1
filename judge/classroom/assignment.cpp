#include "classroom/assignment.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "base/text.h"
#include "base/unicode.h"
#include "classroom/student_names.h"

namespace judge {
namespace {

using Entries = std::map<std::string, Gradebook::Entry>;  // by student

std::vector<SavedRecords> by_problem(const std::vector<ShardRecord>& records) {
  std::vector<SavedRecords> problems;
  for (const ShardRecord& record : records) {
    auto same = std::ranges::find(problems, record.problem,
                                  [](const SavedRecords& each) { return each.records[0].problem; });
    (same == problems.end() ? problems.emplace_back() : *same).records.push_back(record);
  }
  return problems;
}

// Results that were graded file by file name no student, so their paths must.
std::string student_behind(const ClassReport& all, const std::string& path) {
  if (all.owners.contains(path)) return all.short_name(path);
  return attribute(all.short_name(path), fs::path(all.folder).parent_path().filename()).student;
}

Entries entries_in(Gradebook::Column& column) {
  const ClassReport& all = column.results;
  Entries entries;
  std::map<std::string, int> counts;
  all.for_each([&](const Grade& grade) {
    const std::string student = student_behind(all, grade.submission);
    Gradebook::Entry& entry = entries[student];
    entry = {grade.score, grade.verdict, all.note_on(grade.submission), grade.submission};
    column.max_score = std::max(column.max_score, grade.max_score);
    if (const int count = ++counts[student]; count > 1) {
      entry.note = fmt::format("the last of {} submissions counts: {}", count,
                               grade.submission.substr(all.folder.size()));
    }
    if (grade.verdict == Verdict::judge_error)
      entry = {std::nullopt, grade.verdict, "the judge failed"};
  });
  const bool is_by_student = !all.owners.empty();
  for (const Ungraded& file : all.ungraded) {
    if (!file.is_submission() || (is_by_student && !all.owners.contains(file.path))) continue;
    const std::string student = student_behind(all, file.path);
    if (file.kind == Ungraded::Kind::pending) {
      entries[student] = {.score = std::nullopt, .note = file.reason};
    } else {
      entries.try_emplace(student, Gradebook::Entry{.note = file.reason});
    }
  }
  return entries;
}

}  // namespace

Gradebook gradebook_of(const SavedRecords& saved) {
  Gradebook book{.gaps = saved.gaps};
  std::vector<Entries> entries;
  std::set<std::string> students;
  for (const SavedRecords& problem : by_problem(saved.records)) {
    Gradebook::Column& column =
        book.columns.emplace_back(Gradebook::Column{merge_results(problem)});
    for (const std::string& gap : column.results.gaps) {
      book.gaps.push_back(column.results.problem + ": " + gap);
    }
    for (const auto& [student, entry] : entries.emplace_back(entries_in(column)))
      students.insert(student);
  }
  for (const std::string& student : students) {
    Gradebook::Row& row = book.rows.emplace_back(Gradebook::Row{student});
    for (std::size_t i = 0; i < entries.size(); ++i) {
      // Their work may be in a shard that is missing.
      const Gradebook::Entry absent =
          book.columns[i].results.gaps.empty()
              ? Gradebook::Entry{.note = "handed in nothing"}
              : Gradebook::Entry{.score = std::nullopt, .note = "has no result"};
      row.entries.push_back(entries[i].contains(student) ? entries[i].at(student) : absent);
    }
  }
  std::ranges::stable_sort(book.rows, natural_less,
                           [](const auto& row) { return to_lower(row.student); });
  return book;
}

std::vector<std::string> file_names_for(const Gradebook& book) {
  constexpr std::size_t longest = 200;
  std::vector<std::string> names;
  std::set<std::string> taken;
  for (const Gradebook::Row& row : book.rows) {
    std::string stem = cut(printable_line(row.student), longest);
    std::ranges::replace_if(stem, [](char c) { return contains("/\\:*?\"<>|", {&c, 1}); }, '_');
    if (stem.empty() || stem[0] == '.' || stem[0] == '-') stem.insert(0, "_");
    std::string name = stem;
    for (int number = 2; !taken.insert(to_lower(name)).second; ++number) {
      name = fmt::format("{}-{}", stem, number);
    }
    names.push_back(name);
  }
  return names;
}

}  // namespace judge
