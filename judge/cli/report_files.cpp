#include "cli/report_files.h"

#include <fmt/format.h>

#include "base/error.h"
#include "base/files.h"

namespace judge {

Option junit_option() { return {"--junit", "FILE", "Write JUnit XML, for a CI server"}; }
Option html_option() { return {"--html", "FILE", "Write a web page that works offline"}; }

void write_report(const Arguments& arguments, const Option& option,
                  const std::function<std::string()>& render) {
  if (!arguments.has(option.name)) return;
  const fs::path path = arguments.text(option.name);
  if (std::error_code unknown; !path.has_filename() || fs::is_directory(path, unknown)) {
    throw InputError(
        fmt::format("{} needs the name of a file to write, got '{}'", option.name, path.string()));
  }
  replace_file(path, render());
}

}  // namespace judge
