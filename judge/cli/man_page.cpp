#include <fmt/format.h>

#include "base/text.h"
#include "cli/manual.h"

namespace judge {
namespace {

// Hyphens and quotes stay as they are typed, so that an example can be pasted.
std::string roff(std::string_view text) {
  const std::string escaped = substitute(
      text, {{"\\", "\\e"}, {"-", "\\-"}, {"'", "\\(aq"}, {"`", "\\(ga"}, {"\"", "\\(dq"}});
  return escaped.starts_with('.') ? "\\&" + escaped : escaped;
}

std::string option_entry(const Option& option) {
  std::string names = "\\fB" + roff(option.name) + "\\fR";
  if (!option.short_name.empty()) names = "\\fB" + roff(option.short_name) + "\\fR, " + names;
  if (!option.value.empty()) names += " \\fI" + roff(option.value) + "\\fR";
  return fmt::format(".TP\n{}\n{}.{}{}\n", names, roff(option.help),
                     option.is_required ? " Required." : "",
                     option.binding.repeats ? " May be repeated." : "");
}

std::string command_section(const Command& command) {
  std::string text =
      fmt::format(".SS \"{}\"\n{}.\n", roff(trim("judge " + command.name + " " + command.operands)),
                  roff(command.summary));
  text += fmt::format(".IP\n.B {}\n", roff(command.example));
  for (const Option& option : command.options) text += option_entry(option);
  return text;
}

}  // namespace

std::string man_page(const std::vector<Command>& commands) {
  std::string sections;
  for (const Command& command : commands) sections += command_section(command);
  return substitute(cli_resource("judge.1"),
                    {{"@VERSION@", JUDGE_VERSION}, {"@COMMANDS@\n", sections}});
}

}  // namespace judge
