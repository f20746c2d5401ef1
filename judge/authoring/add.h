#pragma once

// The authoring module holds the commands with which a setter works on a problem's folder.
// `formats` reads and writes the files and `grade` runs the programs; this module puts those steps
// in order.
//
//   new.h              makes a problem from a template
//   add.h, remove.h    add and remove test cases
//   refresh.h          brings stored answers and tests.lock up to date with the programs
//   recipes.h          makes the cases that generators define, and caches them (case_packs.h)
//   verify_folders.h   prepares each problem for the checks of `verify`
//   browse.h           reads problems for `list` and `show`
//
// The commands share legality.h, which validates inputs, and answered.h, which checks the
// reference's answers. This header is `judge add`: it validates one input, has the reference answer
// it, and stores the case.

#include <optional>
#include <string>
#include <vector>

#include "grade/settings.h"

namespace judge {

struct AddRequest {
  std::string input;
  std::optional<fs::path> input_file;  // If it is set, this file is read in place of `input`.
  std::optional<std::string> output;
  // With --force, `output` is stored even if the reference or a stored case disagrees with it.
  bool force = false;
  std::string group;
  std::string name;
  std::string note;
  bool sample = false;
  // This is stamp_of_cases() from before the problem was loaded. It shows whether another process
  // has changed the cases since.
  std::size_t stamp = 0;
};

struct AddOutcome {
  enum class Status : char { added, present, replaced, refused };

  Status status = Status::refused;
  std::vector<Diagnostic> objections;  // These say why the case was refused.
  Case test;  // This is the case as the problem now has it, unless it was refused.
  std::vector<std::string> changed_ids;  // These cases got a new answer.
  // These options describe a new case, and the case that has the input differs from them.
  std::vector<std::string> unused_options;
  bool is_unchecked = false;  // The answer was stored without a check against the reference.
};

// Throws InputError if a value does not fit its type, and ProblemFault if the reference fails.
AddOutcome add_case(const Problem& problem, const AddRequest& request, Builder& builder,
                    const Settings& settings);

}  // namespace judge
