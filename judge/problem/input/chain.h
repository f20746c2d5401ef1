#pragma once

// Works out what a chain of comparisons says beyond its written links. `1 <= l <= r <= n` also
// bounds l by n, and that matters on a line of the input that has l but no r.

#include <vector>

#include "problem/input/shape.h"

namespace judge {

struct ChainLink {
  Term::Kind kind;
  bool is_reversed = false;  // Whether it was written as `>` or `>=`.

  bool orders() const { return kind == Term::Kind::less || kind == Term::Kind::at_most; }
  Term between(const Term& left, const Term& right) const;
};

// A chain whose terms are not yet bound. Each side lists the terms between two links.
struct Chain {
  std::vector<std::vector<Term>> sides;
  std::vector<ChainLink> links;
};

struct ImpliedComparisons {
  Rules rules;  // These are bound, and have no text.
  // The comparisons that a side of an `or` takes in, since it cannot use `rules`. Some must be
  // checked, because a term between their two sides may be absent, and the others help to draw
  // inputs. These are not bound.
  std::vector<Term> needed;
};

// Compares every two terms that are not neighbours, and that the links between them put in order.
ImpliedComparisons implied_by(const Shape& shape, const Chain& chain);

// Whether a term that is not yet bound has no name in it.
bool is_written_constant(const Term& written);

}  // namespace judge
