#include "report/gradebook.h"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "base/text.h"
#include "base/unicode.h"
#include "problem/score_node.h"
#include "problem/value.h"
#include "report/ci_log.h"
#include "report/csv.h"
#include "report/html.h"
#include "report/ink.h"
#include "report/summary.h"

namespace judge {
namespace {

std::vector<std::string> notes_of(const Gradebook& book, const Gradebook::Row& row) {
  std::vector<std::string> notes;
  for (std::size_t i = 0; i < row.entries.size(); ++i) {
    if (row.entries[i].note.empty()) continue;
    notes.push_back(book.columns[i].results.problem + ": " + row.entries[i].note);
  }
  return notes;
}

std::string shown_mark(const std::optional<double>& score) {
  return score ? format_score(*score) : "?";
}

std::string gradebook_outcome(const Gradebook& book) {
  return fmt::format("{}{}, {}",
                     book.is_whole() ? "" : "INCOMPLETE: ", count_of(book.rows.size(), "student"),
                     count_of(book.columns.size(), "problem"));
}

}  // namespace

std::optional<double> Gradebook::Row::total() const {
  long double sum = 0;
  for (const Entry& entry : entries) {
    if (!entry.score) return std::nullopt;
    sum += *entry.score;
  }
  return exact_score(sum);
}

double Gradebook::max_total() const {
  long double sum = 0;
  for (const Column& column : columns) sum += column.max_score;
  return exact_score(sum);
}

bool Gradebook::is_whole() const {
  return gaps.empty() &&
         std::ranges::all_of(rows, [](const Row& row) { return row.total().has_value(); });
}

std::string gradebook_text(const Gradebook& book, const TerminalStyle& style) {
  std::vector<std::vector<std::string>> table{{"student"}, {"out of"}};
  for (const auto& [results, max_score] : book.columns) {
    table[0].push_back(printable_line(results.problem));
    table[1].push_back(format_score(max_score));
  }
  table[0].emplace_back("total");
  table[1].push_back(format_score(book.max_total()));
  for (const Gradebook::Row& row : book.rows) {
    auto& cells = table.emplace_back(1, printable_line(row.student));
    for (const Gradebook::Entry& entry : row.entries) cells.push_back(shown_mark(entry.score));
    cells.push_back(shown_mark(row.total()));
  }
  std::vector<std::size_t> widths(table[0].size());
  for (const auto& cells : table) {
    for (std::size_t i = 0; i < cells.size(); ++i) {
      widths[i] = std::max(widths[i], shown_width(cells[i]));
    }
  }
  std::string text;
  for (std::size_t line = 0; line < table.size(); ++line) {
    std::string row = padded(table[line][0], widths[0]);
    for (std::size_t i = 1; i < widths.size(); ++i) {
      row += std::string(2 + widths[i] - shown_width(table[line][i]), ' ') + table[line][i];
    }
    text += line < 2 ? paint(row, line == 0 ? Ink::bold : Ink::faint, style) : row;
    const std::string notes = line < 2 ? "" : join(notes_of(book, book.rows[line - 2]), "; ");
    text += (notes.empty() ? "" : "  " + paint(printable_line(notes), Ink::faint, style)) + "\n";
  }
  text += "\n";
  for (const std::string& gap : book.gaps)
    text += paint(printable_line(gap), Ink::red, style) + "\n";
  const Ink ink = book.is_whole() ? Ink::green : Ink::red;
  return inert_in_logs(text + paint(gradebook_outcome(book), ink, style) + "\n");
}

std::string gradebook_csv(const Gradebook& book) {
  std::vector<std::string> header{"student"};
  for (const auto& column : book.columns) header.push_back(csv_text(column.results.problem));
  header.insert(header.end(), {"total", "notes"});
  const auto cell = [](const std::optional<double>& score) {
    return score ? format_real(*score) : "";
  };
  std::string text = csv_header(header);
  for (const Gradebook::Row& row : book.rows) {
    std::vector<std::string> cells{csv_text(row.student)};
    for (const Gradebook::Entry& entry : row.entries) cells.push_back(cell(entry.score));
    cells.insert(cells.end(), {cell(row.total()), csv_text(join(notes_of(book, row), "; "))});
    text += csv_line(cells);
  }
  return text;
}

std::string gradebook_json(const Gradebook& book) {
  const auto number = [](const std::optional<double>& score) {
    return score ? Json(*score) : Json();
  };
  const auto column_fields = [](const Gradebook::Column& column) -> Json {
    return {{"name", column.results.problem}, {"max_score", column.max_score}};
  };
  const auto row_fields = [&](const Gradebook::Row& row) {
    Json json{{"name", row.student},
              {"scores", Json::object()},
              {"total", number(row.total())},
              {"verdicts", Json::object()},
              {"notes", Json::object()}};
    for (std::size_t i = 0; i < row.entries.size(); ++i) {
      const std::string& problem = book.columns[i].results.problem;
      json["scores"][problem] = number(row.entries[i].score);
      json["verdicts"][problem] = verdict_code(row.entries[i].verdict);
      if (!row.entries[i].note.empty()) json["notes"][problem] = row.entries[i].note;
    }
    return json;
  };
  return report_json({{"ok", book.is_whole()},
                      {"problems", json_list(book.columns, column_fields)},
                      {"gaps", book.gaps},
                      {"students", json_list(book.rows, row_fields)}});
}

std::string gradebook_html(const Gradebook& book) {
  const auto column_view = [](const Gradebook::Column& column) -> Json {
    return {{"name", column.results.problem}, {"most", format_score(column.max_score)}};
  };
  const auto entry_view = [](const Gradebook::Entry& entry) -> Json {
    return {{"score", shown_mark(entry.score)},
            {"code", verdict_code(entry.verdict)},
            {"ran", entry.verdict != Verdict::skipped}};
  };
  const auto row_view = [&](const Gradebook::Row& row) -> Json {
    return {{"student", row.student},
            {"entries", json_list(row.entries, entry_view)},
            {"total", shown_mark(row.total())},
            {"notes", notes_of(book, row)}};
  };
  const std::string outcome = gradebook_outcome(book);
  const Verdict tone = book.is_whole() ? Verdict::accepted : Verdict::wrong_answer;
  return html_page("Marks: " + outcome,
                   render("gradebook", {{"banner", banner_html(tone, outcome, {})},
                                        {"gaps", book.gaps},
                                        {"width", book.columns.size() + 2},
                                        {"columns", json_list(book.columns, column_view)},
                                        {"most", format_score(book.max_total())},
                                        {"rows", json_list(book.rows, row_view)}}));
}

}  // namespace judge
