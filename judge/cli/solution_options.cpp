#include "cli/solution_options.h"

#include <fmt/format.h>

#include <algorithm>

#include "cli/workbench.h"

namespace judge {
namespace {

std::string macro_flag(const std::string& flag, const std::string& macro) {
  const std::string name = flag == "-D" ? macro.substr(0, macro.find_first_of("=(")) : macro;
  if (name.empty() || is_digit(name.front()) || !std::ranges::all_of(name, is_identifier_char)) {
    throw InputError(fmt::format("{} takes a macro's name{}, got '{}'", flag,
                                 flag == "-D" ? " or NAME=VALUE" : "", macro));
  }
  return flag + macro;
}

// The compiler decides whether it knows the year.
std::string standard_named(const std::string& given) {
  std::string name = to_lower(given);
  const std::size_t year = std::ranges::find_if(name, is_digit) - name.begin();
  if (year == 0 && name.size() == 2) return "gnu++" + name;
  if (name.size() == year + 2 && is_among(name.substr(0, year), "c++ gnu++ c gnu")) return name;
  throw InputError(fmt::format("--std takes a standard such as c++23 or c11, got '{}'", given));
}

std::optional<Calling> calling_in(const Arguments& arguments) {
  if (!arguments.has("--as")) return std::nullopt;
  const std::string kind = arguments.text("--as");
  if (kind == "function") return Calling::function;
  if (kind == "program") return Calling::program;
  throw InputError("--as takes function or program, not '" + kind + "'");
}

CompilerOptions compiler_options_in(const Arguments& arguments) {
  CompilerOptions options;
  for (const std::string& macro : arguments.all("--define"))
    options.macros.push_back(macro_flag("-D", macro));
  for (const std::string& macro : arguments.all("--undefine"))
    options.macros.push_back(macro_flag("-U", macro));
  if (arguments.has("--std")) options.standard = standard_named(arguments.text("--std"));
  return options;
}

}  // namespace

std::vector<Option> compiler_options() {
  return {{.name = "--define",
           .value = "NAME[=VALUE]",
           .help = "Define a macro, in C and C++",
           .short_name = "-D",
           .repeats = true},
          {.name = "--undefine",
           .value = "NAME",
           .help = "Undefine one, such as ONLINE_JUDGE",
           .short_name = "-U",
           .repeats = true},
          {"--std", "STANDARD", "The standard of C or C++, such as c++23"}};
}

Option language_option() {
  return {"--language", "L", "The language, if the extension does not tell"};
}

Option calling_option() {
  return {"--as", "KIND", "Run it as a function or as a program (default: as it is written)"};
}

std::vector<fs::path> include_folders_in(const Arguments& arguments) {
  const std::vector<std::string> names = arguments.all("--include");
  return {names.begin(), names.end()};
}

Option include_option() {
  return {.name = "--include",
          .value = "DIR",
          .help = "A folder of your own headers or modules",
          .repeats = true};
}

Option entry_option() { return {"--entry", "FILE", "In a folder of sources, the one to start in"}; }

std::vector<Option> building_options() {
  return joined({{language_option(), calling_option(), entry_option(), include_option()},
                 compiler_options()});
}

Submission submission_in(const Arguments& arguments) {
  return {.path = arguments.operands.back(),
          .language = arguments.text("--language"),
          .calling = calling_in(arguments),
          .debug = arguments.has("--debug"),
          .compiler = compiler_options_in(arguments),
          .access = {.include_folders = include_folders_in(arguments),
                     .entry = arguments.text("--entry")}};
}

std::string repeated_solution_options(const Arguments& arguments) {
  return repeated_options(
             arguments, {"--language", "--as", "--entry", "--include", "--define", "--undefine",
                         "--std", "--tolerance", "--io", "--tests", "--checker", "--interactor"}) +
         (arguments.has("--ignore-case") ? " --ignore-case" : "");
}

}  // namespace judge
