#pragma once

// The options that write a report to a file, and the guard that keeps a report off other files.

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "base/files.h"
#include "cli/command.h"
#include "report/class_views.h"

namespace judge {

struct ReportFiles {
  std::optional<fs::path> junit;
  std::optional<fs::path> html;
  std::optional<fs::path> csv;
};

Option junit_option(ReportFiles& files);
Option html_option(ReportFiles& files);
Option csv_option(ReportFiles& files);

// Throws InputError if a report would replace a source, a file of a problem, or anything else that
// is not a report. Every command is checked before it starts.
void check_report_paths(const Arguments& arguments);

// These two throw InputError if a report would replace one of the files, which the command has
// found for itself. A sample is kept even if it holds an earlier report, or is still to be written.
void keep_reports_off_samples(const ReportFiles& reports, const std::vector<fs::path>& files);
void keep_reports_off(const ReportFiles& reports, const std::vector<fs::path>& files);

// Whether the file begins as the judge's own reports do.
bool is_earlier_report(const fs::path& file);

// Checks a page of --feedback. The user did not choose its name, so it may replace only a report.
void check_page_path(const fs::path& path);

// Writes what `render` returns, if the user named a file. Call it before printing JSON, since a
// failure is reported by an object of its own.
void write_report(const std::optional<fs::path>& file, const std::function<std::string()>& render);

// Writes a report that is too large to hold, which `render` hands over in pieces.
void stream_report(const std::optional<fs::path>& file,
                   const std::function<void(const Sink&)>& render);

}  // namespace judge
