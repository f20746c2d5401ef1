#include "base/text.h"
#include "base/unicode.h"
#include "cli/commands.h"
#include "cli/console.h"
#include "cli/manual.h"
#include "formats/locate.h"
#include "languages/catalog.h"

namespace judge {
namespace {

std::string description_of(const std::string& subject) {
  std::vector<Command> commands = all_commands();
  std::erase_if(commands, [](const Command& command) { return command.summary.empty(); });
  if (subject == "man") return man_page(commands);
  if (subject == "bash") return bash_completion(commands);
  if (subject == "zsh") return zsh_completion(commands);
  if (subject == "fish") return fish_completion(commands);

  std::string lines;
  if (subject == "problems") {
    for (const fs::path& folder : known_problems()) {
      lines += printable_line(folder.filename().native()) + "\n";
    }
  } else if (subject == "languages") {
    const Catalog catalog;
    for (const Language& language : catalog.all()) lines += language.id + "\n";
  } else {
    throw InputError("cannot describe '" + subject + "'; " +
                     suggest(subject, {"man", "bash", "zsh", "fish", "problems", "languages"}));
  }
  return lines;
}

Exit run_describe(const Arguments& arguments) {
  print_verbatim(description_of(arguments.operands.front()));
  return Exit::done;
}

}  // namespace

// The build runs this to write the files that are installed. Completions run it to list names.
Command describe_command() {
  const auto given = std::make_shared<Arguments>();
  return {.name = "describe",
          .operands = "SUBJECT",
          .example = "judge describe bash",
          .action = {given, run_describe}};
}

}  // namespace judge
