#include <sys/resource.h>
#include <unistd.h>

#include "base/interrupt.h"
#include "cli/commands.h"
#include "cli/workbench.h"

namespace judge {
namespace {

Exit run_warm_up(const Arguments& arguments) {
  // It must not hold open a pipe that the judge's caller waits on, or get the terminal's signals.
  closefrom(interrupt_fd() + 1);
  for (int fd = STDERR_FILENO + 1; fd < interrupt_fd(); ++fd) close(fd);
  setsid();
  setpriority(PRIO_PROCESS, 0, 19);
  Builder builder(choose_isolation(parse_isolation(arguments.text("--isolation", "auto"))),
                  default_cache_folder());
  for (const std::string& id : arguments.operands)
    builder.make_prebuilt(builder.languages().named(id));
  return Exit::done;
}

}  // namespace

Command warm_up_command() {
  return {.name = "warm-up",
          .operands = "LANGUAGE...",
          .example = "judge warm-up cpp",
          .options = {{"--isolation", "MODE", "The mode that later builds will use"}},
          .run = run_warm_up};
}

}  // namespace judge
