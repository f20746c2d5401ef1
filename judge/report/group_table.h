#pragma once

// Builds the table that `verify` shows for a problem with subtasks: a row for each known solution,
// and a column for each group.

#include <string>
#include <vector>

#include "problem/results.h"
#include "report/terminal.h"

namespace judge {

struct GroupTable {
  struct Entry {
    Verdict verdict = Verdict::skipped;
    std::string text;  // Examples are "AC 20" and "TLE".
  };
  struct Row {
    std::string path;
    std::vector<Entry> entries;  // There is one for each group, and then one for the score.
  };

  std::vector<std::string> headings;  // There is one heading for each entry of a row.
  std::vector<Row> rows;              // There are no rows if the problem has no points.
};

GroupTable group_table(const Verification& problem);

std::string group_table_text(const GroupTable& table, const TerminalStyle& style);

// Returns a sentence such as "Every solution earns what it should under a time limit from 120 ms to
// 1.8 s". It is empty if no such range is known.
std::string time_limits_in_words(const Verification& problem);

}  // namespace judge
