#pragma once

#include <optional>

#include "grade/modes/contestant.h"
#include "problem/results.h"

namespace judge {

// One run of a solution on a case, and the verdict on it.
struct Examination {
  Attempt attempt;
  Ruling ruling;  // This is the final verdict. It repeats the attempt's failure, if there was one.
};

// Returns the ruling on the run alone, before any answer is checked.
inline Ruling ruling_on_run(const Attempt& attempt) {
  return attempt.failure ? Ruling{attempt.failure->verdict, attempt.failure->message} : Ruling();
}

// Puts a prefix such as "pass 2: " before the message, if the problem has several passes.
std::string naming_pass(const Examination& examination, const std::string& message);

// One way of running a case. It keeps nothing between cases.
class RunMode {
 public:
  virtual ~RunMode() = default;

  virtual Examination examine(const Contestant& solution, const Case& test) const = 0;

  // Runs a trusted solution on a case that has no expected answer yet. Its answer is the one to
  // store.
  virtual Examination run_unchecked(const Contestant& solution, const Case& test) const = 0;

  // Sets what was expected and what was got in the evidence, if this mode has such things.
  virtual void show_answers(const Problem&, const Case&, const Examination&, Evidence&) const {}

  // Returns what the solution and the interactor say to each other, as a sample shows it.
  virtual std::string dialogue(const Contestant&, const Case&) const { return ""; }

  // Runs the case once more, to show what the judged run could not record, such as the dialogue.
  virtual std::optional<Field> replay(const Contestant&, const Case&) const { return std::nullopt; }
};

// The solution reads the input and gives an answer, which is then checked.
const RunMode& batch_mode();

// The solution talks with the interactor, which alone sees the input.
const RunMode& interactive_mode();

// The solution runs in one of those modes again and again, each time on the input that the checker
// or the interactor hands on.
const RunMode& multi_pass_mode();

}  // namespace judge
