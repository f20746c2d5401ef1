#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "formats/native/lock_file.h"
#include "problem/problem.h"

namespace judge {

struct CaseChange {
  const Case* test = nullptr;  // a stored one
  bool removes = false;
  std::optional<Data> output;
  std::optional<std::string> dialogue;
};

struct ShiftedId {
  std::string from;
  std::string to;
};

// For tests.lock; an id with no digests is taken out.
using LockChanges = std::map<std::string, std::optional<Digests>>;

// Makes all the changes or none, with the guarantees of store_cases(). If another writer has moved
// a case since `problem` was loaded, it is found by its input. Returns the ids that removals shift.
std::vector<ShiftedId> change_cases(const Problem& problem, const std::vector<CaseChange>& changes,
                                    const LockChanges& lock_changes = {});

// Removes the group with its settings, its recipes and their digests, and the groups within it.
// Returns the ids of its cases. Throws InputError if another group needs it.
std::vector<std::string> remove_group(const Problem& problem, const std::string& group);

// The group's whole name; a package's may be given without "secret/". Throws InputError.
std::string group_meant_by(const Problem& problem, const std::string& name);

// Whether the case with this id is in the group, or in a group within it.
inline bool lies_in_group(const std::string& id, const std::string& group) {
  return id.starts_with(group + '/');
}

}  // namespace judge
