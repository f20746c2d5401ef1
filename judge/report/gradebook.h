#pragma once

// A gradebook holds an assignment's marks: a row for each student, and a column for each problem.

#include <optional>
#include <string>
#include <vector>

#include "report/class_views.h"

namespace judge {

struct Gradebook {
  struct Column {
    ClassReport results;
    double max_score = 0;
  };

  struct Entry {
    std::optional<double> score = 0;  // The score is unset while it is open.
    Verdict verdict = Verdict::skipped;
    std::string note;
    std::string submission;  // The submission's path is empty if it has no grade.
  };

  struct Row {
    std::string student;
    std::vector<Entry> entries;  // There is one entry for each column.

    std::optional<double> total() const;
  };

  std::vector<Column> columns;
  std::vector<Row> rows;  // The rows are in natural order of name.
  std::vector<std::string> gaps;

  double max_total() const;
  // Whether there are no gaps and every student has a total.
  bool is_whole() const;
};

std::string gradebook_text(const Gradebook& book, const TerminalStyle& style);
std::string gradebook_csv(const Gradebook& book);
std::string gradebook_json(const Gradebook& book);
std::string gradebook_html(const Gradebook& book);

// Renders the page to hand back to one student. For a hidden case it shows only the name and the
// verdict.
std::string feedback_html(const Gradebook& book, const Gradebook::Row& row);

}  // namespace judge
