#pragma once

// A free subscript runs only over the values for which all of a rule's items exist. The evaluator
// tries more values than that, and skips a comparison where one of its items is missing. That is
// not enough for an `and`, whose other side may still be false, or for sum(row[i + 1]), which is 0
// past the last row. So each of these gets an alternative `item in {}`, called a guard. A guard is
// false where its item exists, and elsewhere it keeps the rule from applying.

#include "problem/input/term.h"

namespace judge {

// Returns a bound condition with the guards that it needs.
Term with_guards(Term condition);

inline bool is_guard(const Term& term) {
  return term.is(Term::Kind::member) && term.parts.size() == 1;
}

}  // namespace judge
