#pragma once

// Changes or removes the stored cases of a problem, in any format.

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "formats/native/lock_file.h"
#include "problem/problem.h"

namespace judge {

struct CaseChange {
  const Case* test = nullptr;  // The case must be a stored one, not a recipe's.
  bool removes = false;
  std::optional<Data> output;
  std::optional<std::string> dialogue;
};

// A case with no name is known by its position, so removing an earlier case changes its id.
struct ShiftedId {
  std::string from;
  std::string to;
};

// These are changes to tests.lock. An id with no digests is taken out.
using LockChanges = std::map<std::string, std::optional<Digests>>;

// Makes all the changes or none, with the guarantees of store_cases(). If another writer has moved
// a case since `problem` was loaded, it is found by its input. Returns the ids that removals shift.
std::vector<ShiftedId> change_cases(const Problem& problem, const std::vector<CaseChange>& changes,
                                    const LockChanges& lock_changes = {});

// Removes the group with its settings, its recipes and their digests, and the groups within it.
// Returns the ids of its cases. Throws InputError if another group needs it.
std::vector<std::string> remove_group(const Problem& problem, const std::string& group);

// Throws InputError if these are the last cases of a package's group that is scored or required,
// since the package would then be scored as if it had no such group.
void refuse_to_empty_a_subtask(const Problem& problem, const std::vector<const Case*>& removed);

// Returns the group's full name, since a user may leave out a package's "secret/". Throws
// InputError if there is no such group.
std::string group_meant_by(const Problem& problem, const std::string& name);

// Whether the case with this id is in the group, or in a group within it.
inline bool lies_in_group(const std::string& id, const std::string& group) {
  return id.starts_with(group + '/');
}

}  // namespace judge
