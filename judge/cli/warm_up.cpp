#include <sys/resource.h>
#include <unistd.h>

#include "base/interrupt.h"
#include "cli/commands.h"
#include "cli/solution_options.h"
#include "cli/workbench.h"

namespace judge {
namespace {

// What Workbench::finish() sends. One such process works at a time.
void build_in_the_background(Builder& builder) {
  const std::string request = read_file("/dev/stdin", mebibytes(256));
  setsid();
  setpriority(PRIO_PROCESS, 0, 19);
  if (const Fd turn = builder.store().claim("background")) {
    for (const WantedPrebuilt& wanted : unpacked_prebuilts(request)) builder.make_prebuilt(wanted);
  }
}

Exit run_warm_up(const Arguments& arguments) {
  // It must not hold open a pipe that the judge's caller waits on.
  closefrom(interrupt_fd() + 1);
  for (int fd = STDERR_FILENO + 1; fd < interrupt_fd(); ++fd) close(fd);
  Builder builder(choose_isolation(parse_isolation(arguments.text("--isolation", "auto"))),
                  default_cache_folder());
  const Submission like = submission_in(arguments);
  const BuildGoal goal{.debug = like.debug, .options = like.compiler};
  for (const std::string& word : arguments.operands) {
    if (word == "-") {
      build_in_the_background(builder);
    } else if (fs::is_regular_file(word) && fs::path(word).has_extension()) {
      const Language& language = builder.languages().choose(like.language, word);
      builder.make_prebuilt(read_source(word, language, like.access), language, goal);
    } else {
      builder.make_prebuilt(builder.languages().named(word), goal);
    }
  }
  return Exit::done;
}

}  // namespace

Command warm_up_command() {
  return {.name = "warm-up",
          .operands = "LANGUAGE|FILE...",
          .example = "judge warm-up java template.cpp",
          .options = joined({{{"--isolation", "MODE", "The mode that later builds will use"},
                              {"--debug", "", "For builds with sanitizers"},
                              language_option(),
                              include_option()},
                             compiler_options()}),
          .run = run_warm_up};
}

}  // namespace judge
