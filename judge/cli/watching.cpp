#include "cli/watching.h"

#include <unistd.h>

#include "cli/command_line.h"
#include "cli/console.h"

namespace judge {

Exit on_each_save(const Arguments& arguments, const std::function<std::string(FileWatch&)>& round) {
  const bool clears =
      !arguments.json && isatty(STDOUT_FILENO) == 1 && environment_value("TERM") != "dumb";
  FileWatch watch;
  watch.add({arguments.operands.back()});
  std::string next;
  for (bool is_first = true; is_first || watch.wait_for_save(); is_first = false) {
    if (clears) print("\033[H\033[2J");
    try {
      next = round(watch);
    } catch (const InputError& error) {
      if (is_first) throw;
      report_faults(error.diagnostics(), arguments.json);
    }
    print_aside("\nwaiting for a save" + next + "; Ctrl-C to stop\n\n");
  }
  return Exit::done;
}

}  // namespace judge
