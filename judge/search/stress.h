#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

#include "formats/case_writer.h"
#include "grade/grade.h"
#include "grade/settings.h"

namespace judge {

struct StressRequest {
  Submission submission;
  Duration search_time = std::chrono::seconds(10);
  std::uint64_t seed = 1;
  Words more_rules;
  bool has_brute_force = false;        // the reference may be too slow for some legal inputs
  std::optional<std::string> save_to;  // The counterexample is stored in this group.
};

struct Counterexample {
  Case test;
  std::optional<Data> got;  // none if the run gave no answer
  Verdict verdict = Verdict::wrong_answer;
  std::string message;
  Evidence evidence;
};

struct StressOutcome {
  enum class Ending : char {
    out_of_time,
    out_of_inputs,  // Draws no longer give new inputs.
    every_input,    // Every legal input was tried.
    found,
    compile_error,
  };

  Grade heading;  // This describes the submission, and has no cases.
  Ending ending = Ending::out_of_time;
  bool was_interrupted = false;
  std::size_t tried = 0;
  std::size_t left_out = 0;  // These inputs were too large for a brute force.
  Duration time{};

  std::optional<Counterexample> counterexample;
  std::size_t shrink_steps = 0;
  bool is_fully_shrunk = false;
  std::optional<StoredCase> saved;
  // The ids of the problem's cases that were tried, and whose stored answer fails the reference's.
  Words disputed;
  std::vector<Diagnostic> warnings;
};

// Looks for a legal input on which the submission fails, and shrinks it. Throws ProblemFault if
// one of the problem's own programs fails first.
StressOutcome stress(const Problem& problem, const StressRequest& request, Builder& builder,
                     const Settings& settings);

}  // namespace judge
