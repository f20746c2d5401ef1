#include "compile/loader.h"

#include <algorithm>

#include "base/error.h"
#include "languages/sizes.h"

namespace judge {
namespace {

RunResult watched_run(Box& box, Words command, const Language& language,
                      const BuildAttempt& attempt, const Limits& limits) {
  for (std::string& word : command) word = substitute(word, {{"{program}", "{scratch}"}});
  // The limits are well beyond the solution's own, so that what is stopped here could not pass a
  // case.
  const Bytes memory = limits.memory + mebibytes(256);
  RunResult run = box.run({.command = with_sizes(command, language, memory),
                           .environment = with_sizes(language.environment, language, memory),
                           .limits = {.cpu_time = limits.time + std::chrono::seconds(2),
                                      .memory = memory,
                                      .output = std::max(limits.output, RunLimits().output)},
                           .input = Blob("\n"),
                           .watches_input = true,
                           .files = attempt.files});
  if (run.stop == Stop::ceiling) {
    throw JudgeError("the solution could not be loaded: this machine is too busy; try again");
  }
  return run;
}

}  // namespace

Loaded load_solution(Isolation isolation, const Toolchain& toolchain, const BuildAttempt& attempt,
                     const Loading& loading) {
  Box box(isolation,
          {.toolchain = toolchain.needs, .allows_socket_pairs = toolchain.language.socket_pairs});
  const auto run_of = [&](const Words& command) {
    return watched_run(box, command, toolchain.language, attempt, loading.limits);
  };
  const RunResult load = run_of(loading.command);
  Loaded loaded{.found = load.answer.read_all(), .errors = load.errors};
  const std::vector<std::string_view> lines = split_lines(loaded.found);
  if (lines.empty()) return loaded;

  const std::string name(lines.size() > 1 ? lines[1].substr(0, 200) : "");
  const std::string as_found = loading.function_run.empty() ? "program\n" : "function\n";
  const auto acts = [](const RunResult& run) {
    return run.read_input || run.output.stored_size().count > 0 || !run.succeeded();
  };
  if (loading.may_be_program && load.read_input) {
    loaded.entry = "program";
    return loaded;
  }
  if (name.empty() && !load.succeeded()) {
    // Each case then meets the same fault, and reports it.
    loaded.entry = as_found;
    loaded.is_final = false;
  } else if (!name.empty() && name != "none") {
    loaded.entry = as_found + name;
  } else if (loading.may_be_program && (acts(load) || acts(run_of(attempt.run)))) {
    loaded.entry = "program";
  }
  return loaded;
}

}  // namespace judge
