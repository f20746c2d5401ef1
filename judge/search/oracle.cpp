#include "search/oracle.h"

#include <algorithm>

#include "authoring/answered.h"

namespace judge {
namespace {

// Once a brute force exceeds a limit, inputs of that size or more are skipped. Inputs of fewer
// bytes than this never are, because their values and not their size make them hard.
constexpr std::uint64_t least_telling_size = 64;

}  // namespace

Oracle::Oracle(const Jury& jury, Builder& builder, bool is_brute_force)
    : jury_(jury), is_brute_force_(is_brute_force) {
  if (jury.problem().reference || (!jury.has_checker() && !jury.interactor())) {
    reference_.emplace(jury, builder);
  }
}

std::optional<Case> Oracle::case_for(const Case& blank, const Data& input) const {
  Case test = blank;
  test.input = input;
  test.is_answered = reference_.has_value();
  if (!reference_) return test;
  if (is_brute_force_) {
    const std::uint64_t size = input.bytes.stored_size().count;
    if (size >= too_large_) return std::nullopt;
    const auto [attempt, ruling] = reference_->run(test);
    if (ruling.verdict == Verdict::time_limit || ruling.verdict == Verdict::memory_limit) {
      too_large_ = std::min(too_large_.load(), std::max(size, least_telling_size));
      return std::nullopt;
    }
    test.output = {Blob(attempt.answer.bytes.read_all()), attempt.answer.form};
    const bool is_sound = ruling.verdict == Verdict::accepted &&
                          (!jury_.has_checker() || jury_.interactor() ||
                           jury_.rule(test, test.output).verdict == Verdict::accepted);
    if (is_sound) return test;
  }
  return answered_case(jury_, *reference_, blank, input);
}

}  // namespace judge
