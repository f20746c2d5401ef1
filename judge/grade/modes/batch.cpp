#include "grade/modes/run_mode.h"

namespace judge {
namespace {

class BatchMode : public RunMode {
 public:
  Examination examine(const Contestant& solution, const Case& test) const override {
    // An item takes at least a byte, so the expected answer's size bounds its items. Only a checker
    // could accept an answer with more.
    const std::uint64_t spare_items = solution.jury.has_checker() ? 5'000'000 : 200'000;
    Attempt made = solution.attempt(test, {test.output.bytes.stored_size().count + spare_items});
    Ruling ruling = made.failure ? ruling_on_run(made) : solution.jury.rule(test, made.answer);
    return {std::move(made), std::move(ruling)};
  }

  Examination run_unchecked(const Contestant& solution, const Case& test) const override {
    Attempt made = solution.attempt(test, {});
    Ruling ruling = ruling_on_run(made);
    return {std::move(made), std::move(ruling)};
  }

  void show_answers(const Problem& problem, const Case& test, const Examination& examination,
                    Evidence& evidence) const override {
    const auto& [attempt, ruling] = examination;
    if (!ruling.expected.empty()) {
      evidence.expected = {"expected", ruling.expected};
      evidence.got = {"got", ruling.got};
      return;
    }
    if (test.is_answered)
      evidence.expected = problem.answers().show("expected", test.output).front();
    if (!attempt.failure) evidence.got = problem.answers().show("got", attempt.answer).front();
  }
};

}  // namespace

const RunMode& batch_mode() {
  static const BatchMode mode;
  return mode;
}

}  // namespace judge
