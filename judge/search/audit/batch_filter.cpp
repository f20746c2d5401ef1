#include "search/audit/batch_filter.h"

#include "grade/answer.h"

namespace judge {

BatchFilter::BatchFilter(const SuspectRunner& runner, std::span<const Data> inputs)
    : problem_(runner.problem()), count_(inputs.size()) {
  std::string bytes;
  for (const Data& input : inputs) bytes += input.bytes.read_all();
  inputs_ = Blob(std::move(bytes));
  usual_answers_ = answers(runner.unmutated(), {}, problem_.limits.time, usual_time_);
}

std::vector<bool> BatchFilter::agreements(const Suspect& mutant, Duration& cost) const {
  const std::vector<std::string> got =
      answers(*mutant.program, mutant.selector, short_time_limit(usual_time_), cost);
  std::vector<bool> agrees(count_);
  for (std::size_t i = 0; i < got.size() && i < usual_answers_.size(); ++i) {
    agrees[i] = got[i] == usual_answers_[i];
  }
  return agrees;
}

// Returns the answers that the program gave before its run ended, which may not be all of them.
std::vector<std::string> BatchFilter::answers(const Program& program, const Words& selector,
                                              Duration time_limit, Duration& cost) const {
  RunSpec spec = program.spec(
      {.cpu_time = time_limit, .memory = problem_.limits.memory, .output = problem_.limits.output});
  spec.environment.insert(spec.environment.end(), selector.begin(), selector.end());
  spec.input = inputs_;
  const RunResult run = program.run(spec);
  cost += run.cpu_time;

  const std::string written = run.answer.read_all();
  std::vector<std::string> given;
  try {
    for (std::string_view rest = written; !rest.empty() && given.size() < count_;) {
      const char* begin = rest.data();
      take_returned(problem_.answers().type(), rest);
      given.emplace_back(begin, rest.data());
    }
  } catch (const MalformedValue&) {
    // The inputs from here on get a run each.
  }
  return given;
}

}  // namespace judge
