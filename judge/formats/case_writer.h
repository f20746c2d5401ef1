#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "formats/known_inputs.h"
#include "problem/problem.h"

namespace judge {

struct NewCase {
  Data input;  // stored as it is, since the answer was made for these very bytes
  Data output;
  std::string name;  // empty: the case is known by its position
  std::string note;
  bool sample = false;
  std::string dialogue;
};

struct StoredCase {
  std::string id;
  bool is_new = false;  // false: the problem already had a case with this input
};

// Adds the cases whose inputs the problem lacks to `group`, all or none, keeping the file's
// comments. Large values go to files beside it. Safe against other writers and against being
// killed. Returns one entry for each of `cases`.
std::vector<StoredCase> store_cases(const Problem& problem, const std::string& group,
                                    const std::vector<NewCase>& cases);

// The same for one case whose input `problem` is known to lack. `stamp` was taken before the
// problem was loaded, and if it still holds, the cases are not read again.
StoredCase store_new_case(const Problem& problem, std::size_t stamp, const std::string& group,
                          const NewCase& test);

// The case's answer as it would read once stored.
Data stored_answer(const Problem& problem, const Case& test);

// A case with no data yet, and the settings and worth that it would have in `group`. One that will
// not be stored has no group, and is treated as the last case is.
Case blank_case(const Problem& problem, const std::optional<std::string>& group);

// Throws the InputError that store_cases() would for this problem, group or name of a case.
void check_storable(const Problem& problem, const std::string& group, const std::string& name = "");

}  // namespace judge
