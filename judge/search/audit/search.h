#pragma once

#include <cstddef>
#include <memory>
#include <vector>

#include "grade/settings.h"
#include "search/audit/trial.h"
#include "search/input_stream.h"

namespace judge {

// A suspect that passes every case.
struct Survivor {
  Suspect suspect;
  std::shared_ptr<const Probe> witness;  // a legal input on which it fails, once one is found
  Hearing failure;                       // on the witness, and confirmed
  std::string group;                     // the subtask that it passes; empty if it passes them all
  std::size_t runs = 0;                  // in looking for one
  Duration spent{};                      // on those runs
};

struct SearchBudget {
  std::size_t inputs = 0;  // a space that can be gone through whole may pass it
  std::size_t runs_of_a_mutant = 0;
  std::size_t runs_of_a_solution = 0;
  // These two are guards. What they cut short depends on the machine.
  Duration for_each_mutant{};
  Duration wall_time{};
  bool may_screen = false;
};

struct SearchExtent {
  std::size_t inputs = 0;
  bool had_every_input = false;
  bool was_cut_short = false;  // by a guard on time
};

// Looks for each survivor's witness. What it has found stays in its arguments if it is interrupted.
void find_witnesses(const Trial& trial, InputStream& stream, const SearchBudget& budget,
                    const Settings& settings, std::vector<Survivor>& survivors,
                    SearchExtent& extent);

}  // namespace judge
