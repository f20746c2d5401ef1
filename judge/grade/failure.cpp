#include "grade/failure.h"

#include <fmt/format.h>
#include <sys/resource.h>

#include <algorithm>
#include <csignal>

#include "base/text.h"
#include "grade/crash.h"

namespace judge {
namespace {

std::optional<Failure> memory_failure(const RunResult& run, const RunLimits& limits,
                                      const Language& language) {
  const std::string limit = format_bytes(limits.memory);
  if (run.peak_memory > limits.memory) {
    const bool is_stack = run.stack_size.count > limits.memory.count / 2;
    return Failure{Verdict::memory_limit,
                   fmt::format("{}used more than {}", is_stack ? "stack overflow: " : "", limit)};
  }
  if (run.stop == Stop::tasks) {
    return Failure{Verdict::memory_limit,
                   fmt::format("ran more than {} threads at once", launcher::most_tasks)};
  }
  const auto was_said = [&](const std::string& words) { return contains(run.errors, words); };
  if (run.stop == Stop::none && !run.succeeded() &&
      std::ranges::any_of(language.out_of_memory, was_said)) {
    return Failure{Verdict::memory_limit, "ran out of memory: it asked for more than " + limit};
  }
  return std::nullopt;
}

// No process can raise a hard limit, so the run may have had less stack than it was promised.
bool was_denied_stack(const RunResult& run, const RunLimits& limits) {
  rlimit stack{};
  return run.signal == SIGSEGV && getrlimit(RLIMIT_STACK, &stack) == 0 &&
         stack.rlim_max < limits.memory.count && run.peak_memory.count > stack.rlim_max / 10 * 9;
}

}  // namespace

// Limits come first: a run that we killed also shows a signal.
std::optional<Failure> failure_of(const RunResult& run, const RunLimits& limits,
                                  const Language& language) {
  if (auto failure = memory_failure(run, limits, language)) return failure;
  if (run.cpu_time > limits.cpu_time) {
    return Failure{Verdict::time_limit,
                   fmt::format("used more than {} of CPU time", format_duration(limits.cpu_time))};
  }
  if (run.stop == Stop::stalled) {
    return Failure{Verdict::time_limit,
                   fmt::format("slept or was blocked for {}", format_duration(run.wall_time))};
  }
  if (limits.sums_output && (run.stop == Stop::output || run.stop == Stop::scratch)) {
    return Failure{Verdict::output_limit,
                   fmt::format("wrote more than {} to stdout, stderr and files together",
                               format_bytes(limits.output))};
  }
  if (run.stop == Stop::output) {
    return Failure{Verdict::output_limit, "printed more than " + format_bytes(limits.output)};
  }
  if (run.stop == Stop::scratch) {
    return Failure{Verdict::output_limit,
                   fmt::format("wrote more than {} or {} files to its working folder",
                               format_bytes(limits.scratch), launcher::most_scratch_files)};
  }
  if (run.stop == Stop::ceiling) {
    return Failure{Verdict::judge_error, "this machine is too busy to finish the run; try again"};
  }
  if (was_denied_stack(run, limits)) {
    return Failure{Verdict::judge_error,
                   "the run may have needed more stack than this shell's hard limit allows "
                   "(ulimit -Hs); start the judge from a shell that has no such limit"};
  }
  if (!run.succeeded()) return Failure{Verdict::runtime_error, crash_in_words(run, language)};
  return std::nullopt;
}

std::optional<Failure> thread_failure_of(const RunResult& run, const RunLimits& limits,
                                         const Language& language) {
  const auto was_said = [&](const std::string& words) { return contains(run.errors, words); };
  const bool went_on = run.succeeded() || run.stop == Stop::stalled;
  if (!went_on || std::ranges::none_of(language.thread_crash, was_said)) return std::nullopt;
  return failure_of({.exit_code = 1, .errors = run.errors}, limits, language);
}

}  // namespace judge
