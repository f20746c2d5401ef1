#include "languages/cpp/errors.h"

#include <fmt/format.h>
#include <re2/re2.h>

#include <algorithm>
#include <charconv>
#include <utility>

#include "languages/cpp/driver.h"

namespace judge {
namespace {

// Returns what the compiler said before it came to the driver.
std::string_view before_driver(std::string_view output) {
  const std::size_t at = output.find(cpp_driver_file);
  if (at == std::string_view::npos) return output;
  output = output.substr(0, output.rfind('\n', at) + 1);
  for (auto lines = split_lines(output); !lines.empty(); lines.pop_back()) {
    if (!lines.back().starts_with("In file included from")) break;
    output = output.substr(0, lines.back().data() - output.data());
  }
  return output;
}

bool is_error_line(std::string_view line) {
  return contains(line, "error: ") || contains(line, ": Error: ") || contains(line, ": sorry, ");
}

// A linker ends its line with the symbol. The compiler's lines about main have a column.
bool lacks_main(const std::string& output) {
  static const RE2 missing(R"((?:[`' ]|__real_)main'?$)");
  static const RE2 of_the_compiler(R"(^\s|:\d+:\d+: )");
  return std::ranges::any_of(split_lines(output), [](std::string_view view) {
    const std::string line(view);
    return RE2::PartialMatch(line, missing) && !RE2::PartialMatch(line, of_the_compiler);
  });
}

bool found_nothing(const std::string& output) {
  return lacks_main(output) || contains(output, no_matching_function);
}

std::size_t errors_of_the_author(const std::string& output) {
  return lacks_main(output)
             ? 0
             : std::ranges::count_if(split_lines(before_driver(output)), is_error_line);
}

// This is least for the attempt that got furthest before an error, and then for the one with the
// fewest errors. The count alone would mislead: an attempt that lacks the library can have a single
// error, which hides a whole method.
std::pair<int, std::size_t> distance_from_compiling(const std::string& output) {
  const std::size_t errors = errors_of_the_author(output);
  if (errors == 0) return {1, 0};
  const std::vector<std::string_view> lines = split_lines(output);
  const std::string_view first = *std::ranges::find_if(lines, is_error_line);
  const std::string_view place = first.substr(first.find(':') + 1);
  int line = 0;
  if (!first.starts_with("/usr/")) std::from_chars(place.begin(), place.end(), line);
  return {-line, errors};
}

// A template's faults show only once the driver uses it, so this removes the driver's lines from
// around them.
std::string without_driver_lines(std::string_view output) {
  std::string kept;
  bool is_ours = false;
  for (const std::string_view line : split_lines(output)) {
    const bool is_quote = line.starts_with(' ') && !contains(line, cpp_driver_file);
    if (!is_quote) is_ours = contains(line, "judge_driver") || line.starts_with("In file included");
    if (!is_ours) kept.append(line) += '\n';
  }
  return std::ranges::any_of(split_lines(kept), is_error_line) ? kept : std::string(output);
}

}  // namespace

bool has_errors_of_the_author(const std::string& output) {
  return errors_of_the_author(output) > 0;
}

bool has_nothing_to_call(const Failures& failures) {
  return std::ranges::any_of(failures, found_nothing);
}

std::string nothing_to_call_error(const BuildGoal& goal) {
  const Function& function = goal.function.value();
  if (!goal.may_be_function) return "there is no main to run as a program\n";
  if (!goal.may_be_program)
    return fmt::format("no function matches\n\n    {}\n", cpp_declaration(function));
  return fmt::format(
      "no function matches the problem's signature, {}\n\n"
      "    class {} {{\n     public:\n      {};\n    }};\n\n"
      "{} a main that reads the arguments from stdin.\n",
      signature_of(function), function.class_name, cpp_declaration(function),
      function.methods ? "Or write" : "A free function will do too, or");
}

std::string explain_cpp(const Failures& failures, const BuildGoal& goal) {
  const auto sound = std::ranges::find_if_not(failures, has_errors_of_the_author);
  if (sound == failures.end()) {
    return std::string(
        before_driver(*std::ranges::min_element(failures, {}, distance_from_compiling)));
  }
  return found_nothing(*sound) ? nothing_to_call_error(goal) : without_driver_lines(*sound);
}

}  // namespace judge
