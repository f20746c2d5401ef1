#include <sys/resource.h>
#include <unistd.h>

#include "base/interrupt.h"
#include "cli/commands.h"
#include "cli/solution_options.h"
#include "cli/workbench.h"

namespace judge {
namespace {

// Builds what Workbench::finish() has sent. Only one such process works at a time.
void build_in_the_background(Builder& builder) {
  const std::string request = read_file("/dev/stdin", mebibytes(256));
  setsid();
  setpriority(PRIO_PROCESS, 0, 19);
  if (const Fd turn = builder.store().claim("background")) {
    for (const WantedPrebuilt& wanted : unpacked_prebuilts(request)) builder.make_prebuilt(wanted);
  }
}

Exit run_warm_up(const JudgingArguments& arguments) {
  // This process must not hold open a pipe that the judge's caller waits on.
  closefrom(interrupt_fd() + 1);
  for (int fd = STDERR_FILENO + 1; fd < interrupt_fd(); ++fd) close(fd);
  Builder builder(choose_isolation(arguments.isolation), default_cache_folder());
  const Submission& like = arguments.solution;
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
  const auto given = std::make_shared<JudgingArguments>();
  return {.name = "warm-up",
          .operands = "LANGUAGE|FILE...",
          .example = "judge warm-up java template.cpp",
          .options =
              joined({{with_help(isolation_option(*given), "The mode that later builds will use"),
                       with_help(debug_option(given->solution), "For builds with sanitizers"),
                       language_option(given->solution), include_option(given->solution)},
                      compiler_options(given->solution)}),
          .action = {given, run_warm_up}};
}

}  // namespace judge
