#pragma once

// Adds test cases to a problem, in any format. `add`, `generate`, `stress` and `audit` store their
// cases through this header.

#include <cstddef>
#include <string>
#include <vector>

#include "formats/known_inputs.h"
#include "problem/problem.h"

namespace judge {

struct NewCase {
  Data input;  // The input is stored as it is, since the answer was made for these bytes.
  Data output;
  std::string name;  // A case with no name is known by its position.
  std::string note;
  bool sample = false;
  std::string dialogue;
};

struct StoredCase {
  std::string id;
  bool is_new = false;  // This is false if the problem already had a case with this input.
};

// Adds to `group` the cases whose inputs the problem lacks. It adds all or none, even if another
// judge is writing or this one is killed. The file's comments are kept, and large values go to
// files beside it. Returns one entry for each of `cases`.
std::vector<StoredCase> store_cases(const Problem& problem, const std::string& group,
                                    const std::vector<NewCase>& cases);

// Stores one case whose input `problem` is known to lack. `stamp` is stamp_of_cases() from before
// the problem was loaded. If it has not changed, the problem is not loaded again.
StoredCase store_new_case(const Problem& problem, std::size_t stamp, const std::string& group,
                          const NewCase& test);

// Returns the case's answer as it would read back once stored.
Data stored_answer(const Problem& problem, const Case& test);

// Returns a case with no data, and with the settings and worth that it would have in `group`. With
// no group, it is treated like the problem's last case; that suits a case that will not be stored.
Case blank_case(const Problem& problem, const std::optional<std::string>& group);

// Throws the InputError that store_cases() would throw for this group or this name of a case, so
// that a command can fail before it does any work. It also refuses a problem with two references.
void check_storable(const Problem& problem, const std::string& group, const std::string& name = "");

}  // namespace judge
