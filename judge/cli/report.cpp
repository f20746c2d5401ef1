#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "base/replace.h"
#include "base/text.h"
#include "classroom/assignment.h"
#include "cli/class_output.h"
#include "cli/commands.h"
#include "cli/console.h"
#include "cli/report_files.h"

namespace judge {
namespace {

struct ReportArguments : Arguments {
  bool by_student = false;
  std::optional<fs::path> feedback;
  ReportFiles reports;
};

// Such a page may be another section's, so it is named and not deleted.
void warn_of_older_pages(const fs::path& folder, const std::vector<fs::path>& written) {
  for (const fs::path& file : list_folder(folder)) {
    if (file.extension() != ".html" || !is_file(file) || !is_earlier_report(file)) continue;
    const auto is_it = [&](const fs::path& page) { return page.filename() == file.filename(); };
    if (std::ranges::any_of(written, is_it)) continue;
    print_warnings({{{file.string()},
                     "is from an earlier report, and is no student's in this one; delete it before "
                     "you hand the pages back"}});
  }
}

void write_feedback(const Gradebook& book, const fs::path& folder) {
  std::vector<fs::path> pages;
  for (const std::string& name : file_names_for(book)) {
    check_page_path(pages.emplace_back(folder / (name + ".html")));
  }
  for (std::size_t i = 0; i < pages.size(); ++i) {
    replace_file(pages[i], feedback_html(book, book.rows[i]));
    if (book.rows[i].total()) continue;
    print_warnings(
        {{{pages[i].string()}, "has a score that is still open; --by-student says why"}});
  }
  warn_of_older_pages(folder, pages);
  for (const Gradebook::Column& column : book.columns) {
    if (column.results.samples) continue;
    print_warnings({{{column.results.problem},
                     "its results do not say which cases are samples, so the pages show none; run "
                     "`judge grade` again"}});
  }
  print_aside(describe({{folder.string()}, count_of(pages.size(), "feedback page")}) + "\n");
}

Exit report_by_student(const ReportArguments& arguments, const Gradebook& book) {
  if (!arguments.json) print(gradebook_text(book, style_for(STDOUT_FILENO)));
  write_report(arguments.reports.csv, [&] { return gradebook_csv(book); });
  write_report(arguments.reports.html, [&] { return gradebook_html(book); });
  if (arguments.json) print(gradebook_json(book));
  return book.is_whole() ? Exit::done : Exit::falls_short;
}

Exit run_report(const ReportArguments& arguments) {
  const bool by_student = arguments.by_student;
  if (by_student && arguments.reports.junit) {
    throw InputError("--junit has no table by student; leave out one of the two");
  }
  const SavedRecords saved = load_records({arguments.operands.begin(), arguments.operands.end()});
  if (by_student || arguments.feedback) {
    const Gradebook book = gradebook_of(saved);
    if (arguments.feedback) write_feedback(book, *arguments.feedback);
    // The results of several problems can only be shown by student.
    if (by_student || (book.columns.size() > 1 && !arguments.reports.junit)) {
      return report_by_student(arguments, book);
    }
  }
  const ClassReport all = merge_results(saved);
  const bool ok = all.gaps.empty() && all.count_ungraded(Ungraded::Kind::pending) == 0 &&
                  !all.verdicts.contains(Verdict::judge_error);
  output_class(arguments.reports, arguments.json, all, {}, {{"ok", ok}});
  return ok ? Exit::done : Exit::falls_short;
}

}  // namespace

Command report_command() {
  const auto given = std::make_shared<ReportArguments>();
  return {
      .name = "report",
      .operands = "DIR...",
      .summary = "Merge what grade wrote into one table, or into feedback pages",
      .example = "judge report results --csv marks.csv --html class.html",
      .options = {{"--by-student", "", "One row a student, and a column for each problem",
                   into(given->by_student)},
                  {"--feedback", "DIR", "Write a page for each student, with no hidden case in it",
                   into(given->feedback)},
                  csv_option(given->reports),
                  junit_option(given->reports),
                  html_option(given->reports),
                  json_option(*given)},
      .action = {given, run_report}};
}

}  // namespace judge
