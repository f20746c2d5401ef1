#include <fmt/format.h>

#include "base/text.h"
#include "cli/manual.h"

namespace judge {
namespace {

// Each script has a function that completes these kinds of word: files, folders, modes,
// languages, problems and nothing.
std::string kind_of_value(std::string_view placeholder) {
  if (placeholder == "FILE" || placeholder == "F" || placeholder == "PATH" ||
      placeholder == "SOURCE") {
    return "files";
  }
  if (placeholder == "DIR" || placeholder == "FOLDER") return "folders";
  if (placeholder == "PROBLEM") return "problems";
  if (placeholder == "MODE") return "modes";
  return placeholder == "L" ? "languages" : "nothing";
}

struct OperandKinds {
  std::string first = "nothing";  // may be several, with spaces between
  std::string later = "nothing";
};

OperandKinds kinds_of_operands(const Command& command) {
  const std::vector<std::string> names =
      split_words(substitute(command.operands, {{"[", ""}, {"]", ""}, {"...", ""}}));
  OperandKinds kinds;
  if (names.empty()) return kinds;
  kinds.first = kind_of_value(names.front());
  if (names.size() > 1 || contains(command.operands, "...")) {
    kinds.later = kind_of_value(names.back());
  }
  // A problem is named or is a path, and the next operand comes first if it is left out.
  if (kinds.first == "problems") {
    kinds.first +=
        command.operands.starts_with('[') && kinds.later == "files" ? " files" : " folders";
  }
  return kinds;
}

std::vector<std::string> names_of(const Option& option) {
  if (option.short_name.empty()) return {option.name};
  return {option.name, option.short_name};
}

std::string fish_quote(std::string_view text) {
  return "'" + substitute(text, {{"\\", "\\\\"}, {"'", "\\'"}}) + "'";
}

std::string zsh_option(const Option& option, const std::string& name) {
  const std::string help = substitute(option.help, {{"[", "\\["}, {"]", "\\]"}, {":", "\\:"}});
  std::string spec = fmt::format("{}{}[{}]", option.binding.repeats ? "*" : "", name, help);
  if (!option.value.empty()) {
    spec += fmt::format(":{}:{{_judge_words {}}}", option.value, kind_of_value(option.value));
  }
  return shell_quote(spec);
}

}  // namespace

std::string bash_completion(const std::vector<Command>& commands) {
  std::vector<std::string> names;
  std::string branches;
  for (const Command& command : commands) {
    names.push_back(command.name);
    std::string options;
    for (const Option& option : command.options) {
      for (const std::string& name : names_of(option)) {
        options += fmt::format("[{}]={} ", name,
                               option.value.empty() ? "flag" : kind_of_value(option.value));
      }
    }
    const auto [first, later] = kinds_of_operands(command);
    branches += fmt::format(
        "    {})\n      first='{}' later={}\n      options=({}[--help]=flag)\n      ;;\n",
        command.name, first, later, options);
  }
  return substitute(cli_resource("completion.bash.in"),
                    {{"@COMMANDS@", join(names, " ")}, {"@BRANCHES@\n", branches}});
}

std::string zsh_completion(const std::vector<Command>& commands) {
  std::string summaries;
  std::string branches;
  for (const Command& command : commands) {
    summaries += "  " + shell_quote(command.name + ":" + command.summary) + "\n";
    branches += "  " + command.name + ")\n    _arguments '--help[Show help]' \\\n";
    for (const Option& option : command.options) {
      for (const std::string& name : names_of(option)) {
        branches += "      " + zsh_option(option, name) + " \\\n";
      }
    }
    const auto [first, later] = kinds_of_operands(command);
    branches += fmt::format("      '1: :{{_judge_words {}}}' '*: :{{_judge_words {}}}'\n    ;;\n",
                            first, later);
  }
  return substitute(cli_resource("completion.zsh.in"),
                    {{"@COMMANDS@\n", summaries}, {"@BRANCHES@\n", branches}});
}

std::string fish_completion(const std::vector<Command>& commands) {
  std::string rules;
  for (const Command& command : commands) {
    rules += fmt::format("\ncomplete -c judge -n '__judge_at \"\"' -a {} -d {}\n", command.name,
                         fish_quote(command.summary));
    const std::string within = fmt::format("complete -c judge -n '__judge_at {}'", command.name);
    std::string with_values;
    for (const Option& option : command.options) {
      rules += within + " -l " + option.name.substr(2);
      if (!option.short_name.empty()) rules += " -s " + option.short_name.substr(1);
      if (!option.value.empty()) {
        rules += fmt::format(" -x -a '(__judge_words {})'", kind_of_value(option.value));
        with_values += " " + join(names_of(option), " ");
      }
      rules += " -d " + fish_quote(option.help) + "\n";
    }
    const auto [first, later] = kinds_of_operands(command);
    rules +=
        fmt::format("{} -a '(__judge_operands \"{}\" {}{})'\n", within, first, later, with_values);
  }
  return substitute(cli_resource("completion.fish.in"), {{"@RULES@\n", rules}});
}

}  // namespace judge
