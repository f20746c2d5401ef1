#pragma once

#include <cstddef>
#include <memory>
#include <vector>

#include "grade/settings.h"
#include "search/audit/suspect_runner.h"
#include "search/input_rules.h"

namespace judge {

// A suspect that passes every case.
struct Survivor {
  Suspect suspect;
  std::shared_ptr<const TimedCase> witness;  // a legal input on which it fails, once one is found
  RunOutcome failure;                        // This is the confirmed failure on the witness.
  std::string group;  // the subtask that it passes; empty if it passes them all
};

struct SearchBudget {
  std::uint64_t seed = 0;
  // This many small inputs are tried. A space that is small enough to list may get more.
  std::size_t inputs = 0;
  // A mutant or an accepted solution may well be right, so it gets only this many small inputs and
  // a few larger ones. A wrong solution has a witness, so it gets them all.
  std::size_t runs_of_the_doubtful = 0;
  // These two limits on time are only guards, since what they cut short depends on the machine.
  Duration for_each_mutant{};
  Duration wall_time{};  // for each scale
  bool may_filter = false;
};

struct SearchExtent {
  std::size_t inputs = 0;
  bool had_every_input = false;
  bool was_cut_short = false;  // by a guard on time
};

// Looks for each survivor's witness, by putting it to the inputs of an InputSearch. The reference
// guides that search, and so does each wrong solution until it is caught. What has been found
// stays in the arguments if it is interrupted.
void find_witnesses(const SuspectRunner& runner, const InputRules& rules, Builder& builder,
                    const SearchBudget& budget, const Settings& settings,
                    std::vector<Survivor>& survivors, SearchExtent& extent);

}  // namespace judge
