#pragma once

// Compares an answer with the expected one, for a problem that has no checker. Each function
// returns nothing if they match.
//
// Text is walked in step, in constant memory (ordered.h), and only a mismatch is read again to be
// put into words (explain.h). Where the order is free, items are paired off instead (pairing.h).
// number.h reads numbers, and applies the tolerance.

#include <optional>
#include <string>

#include "base/blob.h"
#include "problem/comparison.h"
#include "problem/value.h"

namespace judge {

// Where two answers differ. Every string here has been through printable().
struct Difference {
  std::string message;  // It names the place: "line 3, token 2: expected 11, got 10".
  // These show the two answers around that place. They are empty if it is within their first lines.
  std::string expected;
  std::string got;
};

// Streams both sides in constant memory, unless lines come in another order and must be held.
std::optional<Difference> compare_text(const Blob& expected, const Blob& got,
                                       const Comparison& comparison);

// The two values must have the same type.
std::optional<Difference> compare_values(const Value& expected, const Value& got,
                                         const Comparison& comparison);

// Limits the comparison's depth to the levels of the type whose order can be free. The order within
// a tree never is.
Comparison fitted(Comparison comparison, Type type);

// Names the first call of a class whose result is wrong. `unordered` applies within each result.
std::optional<Difference> compare_results(const Methods& methods, const Values& calls,
                                          const Values& expected, const Values& got,
                                          const Comparison& comparison);

}  // namespace judge
