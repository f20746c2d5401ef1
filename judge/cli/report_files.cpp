#include "cli/report_files.h"

#include <fmt/format.h>

#include "base/error.h"
#include "base/files.h"
#include "base/replace.h"

namespace judge {
namespace {

fs::path report_path(const Arguments& arguments, const Option& option) {
  fs::path path = arguments.text(option.name);
  if (std::error_code unknown; !path.has_filename() || fs::is_directory(path, unknown)) {
    throw InputError(
        fmt::format("{} needs the name of a file to write, got '{}'", option.name, path.string()));
  }
  return path;
}

}  // namespace

Option junit_option() { return {"--junit", "FILE", "Write JUnit XML, for a CI server"}; }
Option html_option() { return {"--html", "FILE", "Write a web page that works offline"}; }

void write_report(const Arguments& arguments, const Option& option,
                  const std::function<std::string()>& render) {
  if (arguments.has(option.name)) replace_file(report_path(arguments, option), render());
}

void stream_report(const Arguments& arguments, const Option& option,
                   const std::function<void(const Sink&)>& render) {
  if (!arguments.has(option.name)) return;
  const fs::path path = report_path(arguments, option);
  replace_file_by(path, [&](int fd) {
    render([&](std::string_view piece) { write_all(fd, piece, path.native()); });
  });
}

}  // namespace judge
