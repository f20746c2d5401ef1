#include "formats/library_checker/templates.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.h"
#include "formats/python_real.h"

namespace judge::library_checker {
namespace {

std::string text_of_parameter(const Parameter& value) {
  if (const auto* real = std::get_if<double>(&value)) return python_real(*real);
  return std::visit([](const auto& held) { return fmt::format("{}", held); }, value);
}

}  // namespace

std::string parameters_header(const Info& info) {
  std::string header;
  for (const auto& [name, value] : info.parameters) {
    const char* cast = std::holds_alternative<long long>(value) ? "(long long)" : "";
    const char* quote = std::holds_alternative<std::string>(value) ? "\"" : "";
    header +=
        fmt::format("#define {0} {1}{2}{3}{2}\n", name, cast, quote, text_of_parameter(value));
  }
  return header;
}

std::string statement_of_task(std::string_view task, const Info& info) {
  Substitutions values{{"@{keyword.statement}", "Problem Statement"},
                       {"@{keyword.constraints}", "Constraints"},
                       {"@{keyword.input}", "Input"},
                       {"@{keyword.output}", "Output"}};
  for (const auto& [name, value] : info.parameters) {
    values.emplace_back("@{param." + name + "}", text_of_parameter(value));
  }
  std::string text;
  bool is_shown = true;
  for (const std::string_view line : split_lines(task)) {
    const std::string_view mark = trim(line);
    if (mark.starts_with("@{lang.")) {
      is_shown = is_among(mark, "@{lang.en} @{lang.end}") || !contains(task, "@{lang.en}");
    } else if (is_shown && !mark.starts_with("@{example.") &&
               !contains(mark, "@{keyword.sample}")) {
      text += substitute(line, values) + '\n';
    }
  }
  return std::string(trim(text)) + '\n';
}

}  // namespace judge::library_checker
