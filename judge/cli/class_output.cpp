#include "cli/class_output.h"

#include <unistd.h>

#include <nlohmann/json.hpp>
#include "cli/console.h"
#include "report/github.h"

namespace judge {

void output_class(const ReportFiles& files, bool as_json, const ClassReport& all,
                  const std::vector<std::string>& notes, const Json& first_fields) {
  if (!as_json) write_class_text(all, notes, style_for(STDOUT_FILENO), print);
  stream_report(files.csv, [&](const Sink& sink) { write_class_csv(all, sink); });
  stream_report(files.html, [&](const Sink& sink) { write_class_html(all, sink); });
  stream_report(files.junit, [&](const Sink& sink) { write_class_junit(all, sink); });
  report_to_github(all);
  if (as_json) write_class_json(all, first_fields, print);
}

}  // namespace judge
