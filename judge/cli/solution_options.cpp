#include "cli/solution_options.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.h"

namespace judge {
namespace {

// `flag` is -D or -U.
Binding macros_into(Words& macros, const std::string& flag) {
  const auto store = [&macros, flag](const GivenOption& given) {
    const std::string& macro = given.value;
    const std::string name = flag == "-D" ? macro.substr(0, macro.find_first_of("=(")) : macro;
    if (name.empty() || is_digit(name.front()) || !std::ranges::all_of(name, is_identifier_char)) {
      throw InputError(fmt::format("{} takes a macro's name{}, got '{}'", flag,
                                   flag == "-D" ? " or NAME=VALUE" : "", macro));
    }
    macros.push_back(flag + macro);
  };
  return {store, true};
}

// The compiler decides whether it knows the year.
std::string standard_named(const std::string& given) {
  std::string name = to_lower(given);
  const std::size_t year = std::ranges::find_if(name, is_digit) - name.begin();
  if (year == 0 && name.size() == 2) return "gnu++" + name;
  if (name.size() == year + 2 && is_among(name.substr(0, year), "c++ gnu++ c gnu")) return name;
  throw InputError(fmt::format("--std takes a standard such as c++23 or c11, got '{}'", given));
}

Calling calling_named(const std::string& kind) {
  if (kind == "function") return Calling::function;
  if (kind == "program") return Calling::program;
  throw InputError("--as takes function or program, not '" + kind + "'");
}

}  // namespace

std::vector<Option> compiler_options(Submission& solution) {
  CompilerOptions& compiler = solution.compiler;
  return {kept({"--define", "NAME[=VALUE]", "Define a macro, in C and C++",
                macros_into(compiler.macros, "-D"), "-D"}),
          kept({"--undefine", "NAME", "Undefine one, such as ONLINE_JUDGE",
                macros_into(compiler.macros, "-U"), "-U"}),
          kept({"--std", "STANDARD", "The standard of C or C++, such as c++23",
                into(compiler.standard, standard_named)})};
}

Option language_option(Submission& solution) {
  return kept(
      {"--language", "L", "The language, if the extension does not tell", into(solution.language)});
}

Option calling_option(Submission& solution) {
  return kept({"--as", "KIND", "Run it as a function or as a program (default: as it is written)",
               into(solution.calling, calling_named)});
}

Option entry_option(Submission& solution) {
  return kept({"--entry", "FILE", "In a folder of sources, the one to start in",
               into(solution.access.entry)});
}

Option include_option(Submission& solution) {
  return kept({"--include", "DIR", "A folder of your own headers or modules",
               into(solution.access.include_folders)});
}

std::vector<Option> building_options(Submission& solution) {
  return joined({{language_option(solution), calling_option(solution), entry_option(solution),
                  include_option(solution)},
                 compiler_options(solution)});
}

Option debug_option(Submission& solution) {
  return {"--debug", "", "Build with sanitizers, to find the line at fault", into(solution.debug)};
}

}  // namespace judge
