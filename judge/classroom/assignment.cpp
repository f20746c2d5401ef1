#include "classroom/assignment.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "base/names.h"
#include "base/text.h"
#include "base/unicode.h"
#include "classroom/people.h"
#include "classroom/picked_program.h"
#include "compile/program_entry.h"

namespace judge {
namespace {

using Entries = std::map<std::string, Gradebook::Entry>;  // The key is Person::key.

std::vector<SavedRecords> by_problem(const std::vector<ShardRecord>& records) {
  std::vector<SavedRecords> problems;
  for (const ShardRecord& record : records) {
    auto same = std::ranges::find(problems, record.problem,
                                  [](const SavedRecords& each) { return each.records[0].problem; });
    (same == problems.end() ? problems.emplace_back() : *same).records.push_back(record);
  }
  return problems;
}

void add_note(Gradebook::Entry& entry, const std::string& note) {
  entry.note += (entry.note.empty() ? "" : "; ") + note;
}

// An upload with no source for this problem replaces nothing. If it came later, it may hold the
// work under another name, so a note says what it has.
void pass_over_empty_uploads(std::vector<Gradebook::Entry>& rivals, const People& people) {
  const auto is_empty = [](const Gradebook::Entry& entry) {
    return entry.verdict == Verdict::skipped;
  };
  if (std::ranges::all_of(rivals, is_empty)) return;
  for (Gradebook::Entry& entry : rivals) {
    for (const Gradebook::Entry& other : rivals) {
      if (is_empty(entry) || !is_empty(other)) continue;
      if (is_surely_earlier(people.at(entry.submission).upload, people.at(other.submission).upload))
        add_note(entry, "later " + other.note);
    }
  }
  std::erase_if(rivals, is_empty);
}

// Returns the entry that counts among one person's. If it is not known which is the last, and
// that decides the score, the score stays open.
Gradebook::Entry entry_that_counts(std::vector<Gradebook::Entry> rivals, const People& people,
                                   const std::string& folder) {
  pass_over_empty_uploads(rivals, people);
  if (rivals.size() == 1) return rivals.front();
  std::vector<Gradebook::Entry> last;
  std::vector<std::string> names;
  for (const Gradebook::Entry& entry : rivals) {
    const auto is_later = [&](const Gradebook::Entry& other) {
      return is_surely_earlier(people.at(entry.submission).upload,
                               people.at(other.submission).upload);
    };
    if (std::ranges::any_of(rivals, is_later)) continue;
    last.push_back(entry);
    names.push_back(entry.submission.substr(folder.size()));
  }
  Gradebook::Entry entry = last.at(0);
  const auto scores_alike = [&](const Gradebook::Entry& other) {
    return other.score == entry.score;
  };
  if (!std::ranges::all_of(last, scores_alike)) {
    return {.score = std::nullopt,
            .note = fmt::format("handed in {}, and nothing says which is the later; grade again "
                                "with only one of them",
                                join(names, " and "))};
  }
  if (!entry.score) return entry;
  add_note(entry, last.size() > 1 ? join(names, " and ") + " have the same score"
                                  : fmt::format("the last of {} submissions counts: {}",
                                                rivals.size(), names.front()));
  return entry;
}

Entries entries_in(Gradebook::Column& column, const People& people) {
  const ClassReport& all = column.results;
  std::map<std::string, std::vector<Gradebook::Entry>> graded;  // The key is Person::key.
  all.for_each([&](const Grade& grade) {
    Gradebook::Entry entry{grade.score, grade.verdict, all.note_on(grade.submission),
                           grade.submission};
    if (grade.verdict == Verdict::judge_error) {
      entry.score.reset();
      entry.note = "the judge failed";
    } else if (grade.verdict == Verdict::compile_error &&
               contains(grade.compile.output, unclear_start_words)) {
      entry.score.reset();
      entry.note = "handed in several programs; pick one with --files";
    } else if (grade.verdict == Verdict::compile_error &&
               contains(entry.note, unpicked_helper_words)) {
      entry.score.reset();
      add_note(entry, "it does not compile, so pick that too");
    } else if (grade.score < grade.max_score && contains(entry.note, rival_start_words)) {
      entry.score.reset();
      add_note(entry, "it loses points, so pick the program with --files");
    } else if (grade.passed() == 0 && contains(entry.note, unpicked_part_words)) {
      entry.score.reset();
      add_note(entry, "without that it passes no case");
    } else if (grade.verdict != Verdict::accepted && grade.score > 0 &&
               grade.score >= grade.max_score) {
      add_note(entry, "fails a case that is worth no points");
    }
    graded[people.at(grade.submission).key].push_back(entry);
    column.max_score = std::max(column.max_score, grade.max_score);
  });
  Entries entries;
  for (const auto& [student, rivals] : graded) {
    Gradebook::Entry& entry = entries[student] = entry_that_counts(rivals, people, all.folder);
    if (!entry.score) entry.submission.clear();
  }
  for (const Ungraded& file : all.ungraded) {
    if (!file.is_submission() || !people.contains(file.path)) continue;
    Gradebook::Entry& entry = entries[people.at(file.path).key];
    if (file.kind == Ungraded::Kind::refused && !entry.submission.empty()) {
      // The student has a grade for another file, but this one may have been meant to count.
      add_note(entry, all.short_name(file.path) + " " + file.reason);
    } else {
      entry = {.score = std::nullopt, .note = file.reason};
    }
  }
  return entries;
}

// A student with no result gets 0 only where it is sure that nothing was handed in.
Gradebook::Entry entry_of_absent(const Person& person, const People& present,
                                 const SavedRecords& saved, const ClassReport& results) {
  if (!results.gaps.empty()) return {.score = std::nullopt, .note = "has no result"};
  for (const auto& [path, other] : present) {
    if (person.shared_name.empty() || other.shared_name != person.shared_name) continue;
    return {
        .score = std::nullopt,
        .note = fmt::format("may be the same person as {}; join their rows by hand", other.name)};
  }
  const std::string name = case_folded(composed(person.name));
  for (const ShardRecord& record : saved.records) {
    if (std::ranges::count(record.earlier_students, name, case_folded) == 0) continue;
    return {.score = std::nullopt,
            .note = fmt::format("was left out when {} was last graded; grade the whole class "
                                "again, or into an empty folder if that was meant",
                                record.out.string())};
  }
  return {.note = "handed in nothing"};
}

}  // namespace

Gradebook gradebook_of(const SavedRecords& saved) {
  Gradebook book{.gaps = saved.gaps};
  const std::vector<SavedRecords> records = by_problem(saved.records);
  for (const SavedRecords& problem : records) {
    Gradebook::Column& column =
        book.columns.emplace_back(Gradebook::Column{merge_results(problem)});
    for (const std::string& gap : column.results.gaps) {
      book.gaps.push_back(column.results.problem + ": " + gap);
    }
  }
  std::vector<const ClassReport*> problems;
  problems.reserve(book.columns.size());
  for (const Gradebook::Column& column : book.columns) problems.push_back(&column.results);
  const std::vector<People> people = people_behind(problems);
  std::vector<Entries> entries;
  std::map<std::string, Person> students;  // The key is Person::key.
  for (std::size_t i = 0; i < people.size(); ++i) {
    entries.push_back(entries_in(book.columns[i], people[i]));
    for (const auto& [path, person] : people[i]) {
      if (entries[i].contains(person.key)) students[person.key] = person;
    }
  }
  for (const auto& [student, person] : students) {
    Gradebook::Row& row = book.rows.emplace_back(Gradebook::Row{person.name});
    for (std::size_t i = 0; i < entries.size(); ++i) {
      row.entries.push_back(
          entries[i].contains(student)
              ? entries[i].at(student)
              : entry_of_absent(person, people[i], records[i], book.columns[i].results));
    }
  }
  std::ranges::stable_sort(book.rows, natural_less,
                           [](const auto& row) { return to_lower(row.student); });
  return book;
}

std::vector<std::string> file_names_for(const Gradebook& book) {
  constexpr std::size_t longest = 200;
  std::vector<std::string> names;
  UniqueNames unique;
  for (const Gradebook::Row& row : book.rows) {
    std::string stem = cut(printable_line(row.student), longest);
    std::ranges::replace_if(stem, [](char c) { return contains("/\\:*?\"<>|", {&c, 1}); }, '_');
    if (stem.empty() || stem[0] == '.' || stem[0] == '-') stem.insert(0, "_");
    names.push_back(unique.claim(stem));
  }
  return names;
}

}  // namespace judge
