#include "workflow/answered.h"

#include <fmt/format.h>

#include <mutex>

#include "base/parallel.h"

namespace judge {

Case answered_case(const Jury& jury, const Reference& reference, const Data& input) {
  Case test{.input = input};
  try {
    test.output = reference.answer(test);
  } catch (const ProblemFault& fault) {
    throw fault_on(jury.problem(), input, fault.what());
  }
  // A run's output holds a descriptor open, and there may be thousands of these.
  test.output.bytes = Blob(test.output.bytes.read_all());
  if (!jury.has_checker() || jury.interactor()) return test;

  const Ruling ruling = jury.rule(test, test.output);
  if (ruling.verdict == Verdict::accepted) return test;
  const char* lead =
      ruling.verdict == Verdict::judge_error ? "" : "the checker refuses the reference's answer: ";
  throw fault_on(jury.problem(), input, lead + ruling.message);
}

ProblemFault fault_on(const Problem& problem, const Data& input, std::string_view cause) {
  std::string text = fmt::format("{}\n", cause);
  for (const Field& field : display_input(problem, input)) {
    text += fmt::format("  {}:\n    {}\n", field.label, substitute(field.text, {{"\n", "\n    "}}));
  }
  return ProblemFault(text +
                      "The input is legal, so the fault is the problem's. Fix that program, or "
                      "rule the input out with a constraint or a validator.");
}

std::optional<std::size_t> first_stop(std::size_t count, int jobs,
                                      const std::function<bool(std::size_t)>& stops) {
  std::mutex mutex;
  std::optional<std::size_t> first;
  std::exception_ptr thrown_at_first;
  run_workers(count, jobs, [&](WorkQueue& queue) {
    while (const std::optional<std::size_t> index = queue.take()) {
      std::exception_ptr thrown;
      try {
        if (!stops(*index)) continue;
      } catch (const JudgeError&) {
        thrown = std::current_exception();
      }
      queue.stop();
      const std::scoped_lock lock(mutex);
      if (first && *first < *index) continue;
      first = index;
      thrown_at_first = thrown;
    }
  });
  if (thrown_at_first) std::rethrow_exception(thrown_at_first);
  return first;
}

}  // namespace judge
